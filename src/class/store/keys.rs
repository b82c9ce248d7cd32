//! Keys in SQL.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};

use super::Store;
use crate::base::diagnostic::Error;
use crate::mark::grade::{
    AnswerKey, AssignmentKey, CopyKey, EntryKey, GameKey, SetAsideKey, StudentKey,
};

macro_rules! stored_as_integer {
    ($($key:ident),*) => {$(
        impl ToSql for $key {
            fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(parameter)
            }
        }

        impl FromSql for $key {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                i64::column_result(value).map(Self)
            }
        }
    )*};
}

stored_as_integer!(StudentKey, AssignmentKey, CopyKey, EntryKey, AnswerKey, GameKey, SetAsideKey);

impl Store {
    /// The time in microseconds, or more if the table has had a higher key. A count would be used
    /// again after an older file is copied back, and an open page would then mean another child.
    pub(super) fn new_key(&self, table: &str) -> Result<i64, Error> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        Ok((now as i64).max(self.last_key(table)?.saturating_add(1)))
    }

    pub(super) fn last_key(&self, table: &str) -> Result<i64, Error> {
        let query = "SELECT seq FROM sqlite_sequence WHERE name = ?";
        Ok(self.rows(query, [table])?.pop().map_or(0, |(key,)| key))
    }
}
