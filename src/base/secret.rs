//! Comparing secrets.

/// It takes as long wherever the first difference is, so that timing gives nothing away.
pub(crate) fn is_same_secret(secret: &str, given: &str) -> bool {
    secret.len() == given.len()
        && secret.bytes().zip(given.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}
