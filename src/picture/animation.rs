//! A GIF made from SVG pictures of one size.

use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

/// The colour quantiser's trade of quality for speed, from 1 to 30.
const SPEED: i32 = 10;

/// The file's bytes, or why there are none.
pub type Gif = Result<Vec<u8>, String>;

#[derive(Default)]
pub struct Animation(Option<(Encoder<Vec<u8>>, Pixmap)>);

impl Animation {
    pub fn add(&mut self, svg: &str, time: Duration) -> Result<(), String> {
        let picture = super::render(svg)?;
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        let (mut encoder, before) = match self.0.take() {
            Some((encoder, before)) => (encoder, Some(before)),
            None => {
                let mut encoder = Encoder::new(Vec::new(), width, height, &[])
                    .map_err(|error| error.to_string())?;
                encoder
                    .set_repeat(Repeat::Infinite)
                    .map_err(|error| error.to_string())?;
                (encoder, None)
            }
        };
        // A pixel that has not changed is left transparent, which packs into almost nothing.
        let mut pixels = picture.data().to_vec();
        for (new, old) in pixels
            .chunks_mut(4)
            .zip(before.iter().flat_map(|before| before.data().chunks(4)))
        {
            if new == old {
                new.fill(0);
            }
        }
        let frame = Frame {
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(width, height, &mut pixels, SPEED)
        };
        encoder
            .write_frame(&frame)
            .map_err(|error| error.to_string())?;
        self.0 = Some((encoder, picture));
        Ok(())
    }

    pub fn finish(self) -> Gif {
        let (encoder, _) = self.0.ok_or("the animation has no picture")?;
        encoder.into_inner().map_err(|error| error.to_string())
    }
}
