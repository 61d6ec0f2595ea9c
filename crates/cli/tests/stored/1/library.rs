//! A library for version 1 of the ABI, written without the SDK. It has `ranges_overlap`, for
//! numbers from 0 to 127, and an enemy that stays on node 0, whose place it asks of the host.

#[repr(C)]
struct Bytes(*const u8, usize);

#[repr(C)]
struct Host {
    context: *mut u8,
    callback: extern "C" fn(*mut u8, Bytes, Bytes) -> Bytes,
}

const OK: &[u8] = b"\x81\xa2ok";

fn lend(bytes: &'static [u8]) -> Bytes {
    Bytes(bytes.as_ptr(), bytes.len())
}

fn view<'a>(bytes: Bytes) -> &'a [u8] {
    // SAFETY: the ABI keeps them valid until the next call.
    unsafe { std::slice::from_raw_parts(bytes.0, bytes.1) }
}

#[unsafe(no_mangle)]
extern "C" fn pathgrade_abi_version() -> u32 {
    1
}

#[unsafe(no_mangle)]
extern "C" fn pathgrade_functions() -> Bytes {
    lend(b"\x94\xa6AUTHOR\xaeranges_overlap\xa9new_enemy\xa4tick")
}

#[unsafe(no_mangle)]
extern "C" fn pathgrade_call(name: Bytes, arguments: Bytes, host: &Host) -> Bytes {
    let answer = match (view(name), view(arguments)) {
        (b"AUTHOR", _) => b"\xa5ABI 1".to_vec(),
        (b"ranges_overlap", &[0x94, min1, max1, min2, max2]) => {
            vec![0xc2 + u8::from(min1 <= max2 && min2 <= max1)]
        }
        (b"tick", _) => {
            let reply = (host.callback)(host.context, lend(b"position"), lend(b"\x91\x00"));
            [b"\x82\xa5state\xa6wander\xa8position", &view(reply)[OK.len()..]].concat()
        }
        _ => vec![0xc0],
    };
    lend([OK, &answer].concat().leak())
}
