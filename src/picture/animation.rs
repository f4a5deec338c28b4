//! A GIF made from SVG pictures of one size. Each frame holds only the pixels that have changed.

use std::collections::HashMap;
use std::time::Duration;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::svg::{self, Part};

/// The colour quantiser looks at about this many of a frame's pixels.
const SAMPLES: usize = 4000;
const TRANSPARENT: u8 = 255;

type Pixel = [u8; 4];

/// The file's bytes, or why there are none.
pub type Gif = Result<Vec<u8>, String>;

/// An animation that is being made.
pub enum Drawing {
    /// The share of its frames that have been drawn.
    Begun(f32),
    Done(Gif),
}

/// A run of pixels along a row.
struct Change {
    x: usize,
    y: usize,
    pixel: Pixel,
    length: usize,
}

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    screen: Vec<Pixel>,
    /// What each area shows.
    shown: HashMap<[usize; 4], String>,
}

impl Animation {
    pub fn new([width, height]: [usize; 2]) -> Result<Self, String> {
        let start = || {
            let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
            encoder.set_repeat(Repeat::Infinite).map(|()| encoder)
        };
        Ok(Self {
            encoder: start().map_err(|error| error.to_string())?,
            width,
            screen: vec![[0; 4]; width * height],
            shown: HashMap::new(),
        })
    }

    /// Adds a frame that is one picture, of the animation's size.
    pub fn add(&mut self, svg: &str, time: Duration) -> Result<(), String> {
        let mut changes = Vec::new();
        self.paint(svg, [0, 0], &mut changes)?;
        self.write(&changes, time)
    }

    /// Adds a frame that is made of parts, of which only those that have changed are drawn.
    pub fn add_parts(&mut self, parts: Vec<Part>, time: Duration) -> Result<(), String> {
        let mut changes = Vec::new();
        for part in parts {
            if self.shown.get(&part.area) != Some(&part.elements) {
                self.paint(
                    &svg::of_part(&part),
                    [part.area[0], part.area[1]],
                    &mut changes,
                )?;
                self.shown.insert(part.area, part.elements);
            }
        }
        self.write(&changes, time)
    }

    fn paint(
        &mut self,
        svg: &str,
        [left, top]: [usize; 2],
        changes: &mut Vec<Change>,
    ) -> Result<(), String> {
        let picture = super::render(svg)?;
        let rows = picture
            .data()
            .as_chunks()
            .0
            .chunks(picture.width() as usize);
        for ((y, row), shown) in (top..)
            .zip(rows)
            .zip(self.screen.chunks_mut(self.width).skip(top))
        {
            for ((x, &pixel), old) in (left..).zip(row).zip(&mut shown[left..]) {
                if std::mem::replace(old, pixel) == pixel {
                    continue;
                }
                match changes.last_mut() {
                    Some(run) if (run.x + run.length, run.y, run.pixel) == (x, y, pixel) => {
                        run.length += 1
                    }
                    _ => changes.push(Change {
                        x,
                        y,
                        pixel,
                        length: 1,
                    }),
                }
            }
        }
        Ok(())
    }

    fn write(&mut self, changes: &[Change], time: Duration) -> Result<(), String> {
        let left = changes.iter().map(|run| run.x).min().unwrap_or(0);
        let top = changes.iter().map(|run| run.y).min().unwrap_or(0);
        let width = changes
            .iter()
            .map(|run| run.x + run.length - left)
            .max()
            .unwrap_or(1);
        let height = changes.iter().map(|run| run.y + 1 - top).max().unwrap_or(1);
        let palette = Palette::of(changes);
        let mut indices = vec![TRANSPARENT; width * height];
        for run in changes {
            indices[(run.y - top) * width + run.x - left..][..run.length]
                .fill(palette.index_of(run.pixel));
        }
        let frame = Frame {
            left: left as u16,
            top: top as u16,
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_palette_pixels(
                width as u16,
                height as u16,
                indices,
                palette.colors(),
                Some(TRANSPARENT),
            )
        };
        self.encoder
            .write_frame(&frame)
            .map_err(|error| error.to_string())
    }

    pub fn finish(self) -> Gif {
        self.encoder.into_inner().map_err(|error| error.to_string())
    }
}

/// A frame's colours. Those of its flat areas are exact, so that a square looks the same whenever it was last drawn.
struct Palette {
    flat: Vec<Pixel>,
    others: NeuQuant,
}

impl Palette {
    const MOST_FLAT: usize = 127;
    const OTHERS: usize = 128;
    const SHORTEST_FLAT_RUN: usize = 5;

    fn of(changes: &[Change]) -> Self {
        let mut flat = Vec::new();
        let mut others = Vec::new();
        for run in changes {
            if run.length < Self::SHORTEST_FLAT_RUN || flat.len() == Self::MOST_FLAT {
                others.push(run.pixel);
            } else if !flat.contains(&run.pixel) {
                flat.push(run.pixel);
            }
        }
        let step = others.len().div_ceil(SAMPLES).max(1);
        Self {
            flat,
            others: NeuQuant::new(step as i32, Self::OTHERS, others.as_flattened()),
        }
    }

    fn index_of(&self, pixel: Pixel) -> u8 {
        match self.flat.iter().position(|&flat| flat == pixel) {
            Some(index) => (Self::OTHERS + index) as u8,
            None => self.others.index_of(&pixel) as u8,
        }
    }

    fn colors(&self) -> Vec<u8> {
        let mut colors = self.others.color_map_rgb();
        colors.extend(self.flat.iter().flat_map(|pixel| &pixel[..3]));
        colors.resize(3 * 256, 0);
        colors
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{PlacedPiece, samples};
    use crate::picture::board::{self, BoardDrawing};

    #[test]
    fn the_frames_add_up_to_the_last_picture() {
        let game = samples::game(samples::START, "e4 d5 exd5 Qxd5");
        let mut drawing = BoardDrawing::new("Ann and Bob");
        let size = drawing.size();
        let mut animation = Animation::new(size).unwrap();
        for ply in [0, 1, 2, 3, 4, 4] {
            drawing.pieces = PlacedPiece::all(game.position_at(ply).board()).collect();
            drawing.aside = ply.to_string();
            animation
                .add_parts(board::parts(&drawing, size), Duration::ZERO)
                .unwrap();
        }
        let file = animation.finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = vec![0; 4 * size[0] * size[1]];
        for frame in options
            .read_info(&file[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
        {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame
                .buffer
                .chunks(4)
                .enumerate()
                .filter(|(_, pixel)| pixel[3] > 0)
            {
                screen[4 * ((top + index / width) * size[0] + left + index % width)..][..4]
                    .copy_from_slice(pixel);
            }
        }
        let whole = crate::picture::render(&board::svg(&drawing)).unwrap();
        let far_off = screen
            .iter()
            .zip(whole.data())
            .filter(|(a, b)| a.abs_diff(**b) > 24);
        assert!(far_off.count() < screen.len() / 2000);
    }
}
