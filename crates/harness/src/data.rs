//! The bytes that pass between the grader, a worker and a library: MessagePack, with named fields.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const MAX_DEPTH: usize = 64;

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data can be written to memory")
}

/// Safe on untrusted bytes.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(bytes);
    // It refuses the depth that it is given.
    reader.set_max_depth(MAX_DEPTH + 1);
    Deserialize::deserialize(&mut reader).map_err(|error| match error {
        rmp_serde::decode::Error::DepthLimitExceeded => {
            format!("it is nested past the limit of {MAX_DEPTH} deep")
        }
        other => other.to_string(),
    })
}

/// The first 128 bits of the SHA-256 of a value's encoding, in hex.
pub fn fingerprint<T: Serialize + ?Sized>(value: &T) -> String {
    finish(Sha256::new_with_prefix(encode(value)))
}

/// The same of plain bytes, however many.
pub fn fingerprint_of_stream(mut bytes: impl io::Read) -> io::Result<String> {
    let mut hash = Sha256::new();
    io::copy(&mut bytes, &mut hash)?;
    Ok(finish(hash))
}

fn finish(hash: Sha256) -> String {
    let mut hex = format!("{:x}", hash.finalize());
    hex.truncate(32);
    hex
}

#[cfg(test)]
mod tests {
    use crate::yaml::Tree;

    #[test]
    fn the_limit_on_depth_is_exact_and_named() {
        let lists = |depth| super::decode::<Tree>(&[vec![0x91; depth], vec![0]].concat());
        assert!(lists(64).is_ok());
        assert_eq!(lists(65).unwrap_err(), "it is nested past the limit of 64 deep");
    }
}
