//! The levels' portraits, from the weakest level to the strongest.

pub const LEVELS: [&str; 6] = [
    include_str!("../../assets/portraits/beginner.svg"),
    include_str!("../../assets/portraits/novice.svg"),
    include_str!("../../assets/portraits/hobbyist.svg"),
    include_str!("../../assets/portraits/club.svg"),
    include_str!("../../assets/portraits/strong.svg"),
    include_str!("../../assets/portraits/expert.svg"),
];
