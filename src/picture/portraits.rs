//! The levels' portraits, from the weakest level to the strongest.

pub const LEVELS: [&str; 6] = [
    include_str!("../../assets/portraits/beginner.svg"),
    include_str!("../../assets/portraits/novice.svg"),
    include_str!("../../assets/portraits/hobbyist.svg"),
    include_str!("../../assets/portraits/club.svg"),
    include_str!("../../assets/portraits/strong.svg"),
    include_str!("../../assets/portraits/expert.svg"),
];

/// The icons of the machines that *New game* offers, by the name of each one's algorithm.
pub const MACHINES: [(&str, &str); 4] = [
    (
        "turochamp",
        include_str!("../../assets/machines/turochamp.svg"),
    ),
    (
        "alphabeta",
        include_str!("../../assets/machines/tables.svg"),
    ),
    ("learner", include_str!("../../assets/machines/learner.svg")),
    ("modern", include_str!("../../assets/machines/master.svg")),
];
pub const FRIEND: &str = include_str!("../../assets/machines/friend.svg");
