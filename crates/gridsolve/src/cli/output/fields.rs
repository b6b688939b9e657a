//! An answer's serde fields, in the order in which its type declares them.
//!
//! `serde_json::to_value` would sort them by name, and the order of a CSV's columns is a promise.

use serde::ser::{Error as _, Impossible, SerializeStruct};
use serde::{Serialize, Serializer};
use serde_json::{Error, Value};

/// A named value for JSON and CSV.
pub type Field = (&'static str, Value);

/// The writers put these two in the same place in every record, and spell them without allocating.
const PLACED_BY_THE_WRITERS: [&str; 2] = ["status", "solution"];

#[inline]
pub fn fields_of(answer: &impl Serialize) -> Vec<Field> {
    answer.serialize(Fields(Vec::new())).expect("every answer is a struct")
}

struct Fields(Vec<Field>);

impl SerializeStruct for Fields {
    type Ok = Vec<Field>;
    type Error = Error;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        if !PLACED_BY_THE_WRITERS.contains(&name) {
            self.0.push((name, serde_json::to_value(value)?));
        }
        Ok(())
    }

    fn end(self) -> Result<Vec<Field>, Error> {
        Ok(self.0)
    }
}

/// The methods of [`Serializer`] for everything that is no struct.
macro_rules! refuse {
    ($($method:ident $(<$any:ident>)? ($($argument:ty),*) -> $result:ident;)*) => {$(
        fn $method $(<$any: Serialize + ?Sized>)? (self, $(_: $argument),*) -> Result<Self::$result, Error> {
            Err(Error::custom("not a struct"))
        }
    )*};
}

impl Serializer for Fields {
    type Ok = Vec<Field>;
    type Error = Error;
    type SerializeStruct = Self;
    type SerializeSeq = Impossible<Self::Ok, Error>;
    type SerializeTuple = Self::SerializeSeq;
    type SerializeTupleStruct = Self::SerializeSeq;
    type SerializeTupleVariant = Self::SerializeSeq;
    type SerializeMap = Self::SerializeSeq;
    type SerializeStructVariant = Self::SerializeSeq;

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    refuse! {
        serialize_bool(bool) -> Ok; serialize_char(char) -> Ok; serialize_str(&str) -> Ok;
        serialize_i8(i8) -> Ok; serialize_i16(i16) -> Ok; serialize_i32(i32) -> Ok; serialize_i64(i64) -> Ok;
        serialize_u8(u8) -> Ok; serialize_u16(u16) -> Ok; serialize_u32(u32) -> Ok; serialize_u64(u64) -> Ok;
        serialize_f32(f32) -> Ok; serialize_f64(f64) -> Ok; serialize_bytes(&[u8]) -> Ok;
        serialize_none() -> Ok; serialize_some<T>(&T) -> Ok;
        serialize_unit() -> Ok; serialize_unit_struct(&'static str) -> Ok;
        serialize_unit_variant(&'static str, u32, &'static str) -> Ok;
        serialize_newtype_struct<T>(&'static str, &T) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_seq(Option<usize>) -> SerializeSeq; serialize_map(Option<usize>) -> SerializeMap;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }
}
