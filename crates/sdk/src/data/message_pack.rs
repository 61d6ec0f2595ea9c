//! MessagePack without extension types. Written out here because the SDK has no dependencies.

use super::Value;

impl Value {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(64);
        write(self, &mut bytes);
        bytes
    }

    pub fn decode(mut bytes: &[u8]) -> Option<Self> {
        read(&mut bytes).filter(|_| bytes.is_empty())
    }
}

fn write(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Nil => out.push(0xc0),
        Value::Bool(flag) => out.push(0xc2 + u8::from(*flag)),
        Value::Int(small @ -32..=127) => out.push(*small as u8),
        Value::Int(number) => write_tagged(0xd3, &number.to_be_bytes(), out),
        Value::Float(number) => write_tagged(0xcb, &number.to_be_bytes(), out),
        Value::Text(text) => write_sized(0xdb, text.as_bytes(), out),
        Value::Bytes(bytes) => write_sized(0xc6, bytes, out),
        Value::List(items) => {
            write_length(0xdd, items.len(), out);
            items.iter().for_each(|item| write(item, out));
        }
        Value::Map(fields) => {
            write_length(0xdf, fields.len(), out);
            for (key, value) in fields {
                write_sized(0xdb, key.as_bytes(), out);
                write(value, out);
            }
        }
    }
}

fn write_tagged(tag: u8, bytes: &[u8], out: &mut Vec<u8>) {
    out.push(tag);
    out.extend_from_slice(bytes);
}

fn write_length(tag: u8, length: usize, out: &mut Vec<u8>) {
    write_tagged(tag, &u32::try_from(length).unwrap_or(u32::MAX).to_be_bytes(), out);
}

fn write_sized(tag: u8, bytes: &[u8], out: &mut Vec<u8>) {
    write_length(tag, bytes.len(), out);
    out.extend_from_slice(bytes);
}

fn read(input: &mut &[u8]) -> Option<Value> {
    let tag = *input.split_off_first()?;
    Some(match tag {
        0x00..=0x7f | 0xe0..=0xff => Value::Int((tag as i8).into()),
        0xc0 => Value::Nil,
        0xc2 | 0xc3 => Value::Bool(tag == 0xc3),
        0xca => Value::Float(f32::from_bits(read_unsigned(input, 4)? as u32).into()),
        0xcb => Value::Float(f64::from_bits(read_unsigned(input, 8)?)),
        0xcc..=0xcf => Value::Int(read_unsigned(input, 1 << (tag - 0xcc))?.try_into().ok()?),
        0xd0..=0xd3 => {
            let width = 1 << (tag - 0xd0);
            let unused_bits = 64 - 8 * width;
            Value::Int(((read_unsigned(input, width)? << unused_bits) as i64) >> unused_bits)
        }
        _ => return read_sized(tag, input),
    })
}

fn read_sized(tag: u8, input: &mut &[u8]) -> Option<Value> {
    let length = match tag {
        0x80..=0x9f => u64::from(tag & 0x0f),
        0xa0..=0xbf => u64::from(tag & 0x1f),
        0xc4 | 0xd9 => read_unsigned(input, 1)?,
        0xc5 | 0xda | 0xdc | 0xde => read_unsigned(input, 2)?,
        0xc6 | 0xdb | 0xdd | 0xdf => read_unsigned(input, 4)?,
        _ => return None,
    } as usize;
    let read_field = |input: &mut &[u8]| match read(input)? {
        Value::Text(key) => Some((key, read(input)?)),
        _ => None,
    };
    Some(match tag {
        0xc4..=0xc6 => Value::Bytes(input.split_off(..length)?.to_vec()),
        0xa0..=0xbf | 0xd9..=0xdb => {
            Value::Text(str::from_utf8(input.split_off(..length)?).ok()?.to_owned())
        }
        0x90..=0x9f | 0xdc | 0xdd => {
            Value::List((0..length).map(|_| read(input)).collect::<Option<_>>()?)
        }
        _ => Value::Map((0..length).map(|_| read_field(input)).collect::<Option<_>>()?),
    })
}

fn read_unsigned(input: &mut &[u8], width: usize) -> Option<u64> {
    Some(input.split_off(..width)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}
