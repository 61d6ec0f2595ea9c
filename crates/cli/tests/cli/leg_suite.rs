//! The leg suite gives right solutions full marks, and tells wrong ones what they broke.
