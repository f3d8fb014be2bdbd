//! What a game's moves, and its sets of them, have in common. It is a macro so that the types stay
//! concrete for their users.

/// For a move that is a newtype over its index and has `number()`, and a set that is a newtype over
/// a bit for each index and has `NONE`. It defines the set's iterator.
macro_rules! move_set {
    ($one:ident, $set:ident, $iter:ident) => {
        impl std::fmt::Display for $one {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.number().fmt(f)
            }
        }

        impl std::fmt::Debug for $one {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($one))
            }
        }

        impl serde::Serialize for $one {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u8(self.number())
            }
        }

        impl $set {
            /// Whether this is one of them.
            #[inline]
            pub const fn contains(self, one: $one) -> bool {
                self.0 >> one.0 & 1 == 1
            }

            /// Whether there are none.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The one with the lowest number.
            #[inline]
            pub fn first(self) -> Option<$one> {
                self.into_iter().next()
            }

            /// Those that pass a test.
            #[inline]
            pub fn filter(self, mut test: impl FnMut($one) -> bool) -> Self {
                self.into_iter().filter(|&one| test(one)).collect()
            }

            /// These, or the others if these are none.
            #[must_use]
            pub const fn or(self, others: Self) -> Self {
                if self.is_empty() { others } else { self }
            }
        }

        impl From<$one> for $set {
            #[inline]
            fn from(one: $one) -> Self {
                Self(1 << one.0)
            }
        }

        impl FromIterator<$one> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $one>>(all: I) -> Self {
                all.into_iter().fold(Self::NONE, |set, one| set | one)
            }
        }

        impl<T: Into<Self>> std::ops::BitOr<T> for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<Self>> std::ops::BitAnd<T> for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: T) -> Self {
                Self(self.0 & other.into().0)
            }
        }

        impl<T: Into<Self>> std::ops::Sub<T> for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        /// The members of a set, from the lowest number.
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $one;

            #[inline]
            fn next(&mut self) -> Option<$one> {
                let Self($set(bits)) = self;
                let lowest = (*bits != 0).then(|| $one(bits.trailing_zeros() as u8))?;
                *bits &= *bits - 1;
                Some(lowest)
            }
        }

        impl IntoIterator for $set {
            type Item = $one;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                $iter(self)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.into_iter().map($one::number)).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }
    };
}
pub(crate) use move_set;
