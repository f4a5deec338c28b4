//! The Watch tab.
