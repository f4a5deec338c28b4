//! A screenshot, read from the X server's frame buffer.

use std::path::Path;

pub type Rgb = [u8; 3];

#[derive(PartialEq)]
pub struct Screen {
    pub width: usize,
    pixels: Vec<Rgb>,
}

impl Screen {
    /// Reads the XWD file that `Xvfb -fbdir` keeps up to date.
    pub fn read(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap()) as usize;
        let header = field(0);
        let width = field(4);
        let colour_map = 12 * field(19);
        let pixels = bytes[header + colour_map..]
            .chunks(4)
            .map(|bgra| [bgra[2], bgra[1], bgra[0]]);
        Self {
            width,
            pixels: pixels.collect(),
        }
    }

    pub fn at(&self, [x, y]: [usize; 2]) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// The top left corner of the board and the size of a square. The board's top edge is the first
    /// long bright line on the dark window, however a heatmap has tinted its squares.
    pub fn find_board(&self) -> Option<([usize; 2], usize)> {
        const SMALLEST_BOARD: usize = 320;
        let is_bright = |pixel: &Rgb| pixel.iter().any(|&channel| channel > 0x60);
        let start = self
            .pixels
            .windows(SMALLEST_BOARD)
            .position(|run| run.iter().all(is_bright))?;
        let edge = self.pixels[start..].iter().copied().take_while(is_bright);
        Some(([start % self.width, start / self.width], edge.count() / 8))
    }
}

/// Colours come through the renderer's linear light, and may be rounded.
pub fn is_near(one: Rgb, other: Rgb) -> bool {
    one.iter().zip(other).all(|(a, b)| a.abs_diff(b) <= 1)
}
