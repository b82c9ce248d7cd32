//! Parsing a long file on a second core. The parser takes half of the time that reading does.

use std::borrow::Cow;
use std::sync::mpsc::sync_channel;

use saphyr_parser::{Event, Parser, ScanError, Span};

/// Below this, starting a thread costs more than it saves.
const LONG: usize = 256 << 10;
const BATCH: usize = 1_024;
const BATCHES_AHEAD: usize = 8;

pub(super) type Events<'a, 'text> =
    &'a mut dyn Iterator<Item = Result<(Event<'text>, Span), ScanError>>;

/// Gives `read` the text's events, up to the first error.
pub(super) fn with_events<'text, T>(
    text: &'text str,
    read: impl FnOnce(Events<'_, 'text>) -> T,
) -> T {
    if text.len() < LONG || rayon::current_num_threads() == 1 {
        return read(&mut Parser::new_from_str(text));
    }
    let (sender, receiver) = sync_channel(BATCHES_AHEAD);
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut batch = Vec::with_capacity(BATCH);
            for event in Parser::new_from_str(text) {
                let is_error = event.is_err();
                batch.push(event.map(|(event, span)| (borrowing(text, event, span), span)));
                if is_error {
                    break;
                }
                let is_full = batch.len() == BATCH;
                // The reader stops listening at a limit.
                if is_full
                    && sender
                        .send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)))
                        .is_err()
                {
                    return;
                }
            }
            drop(sender.send(batch));
        });
        read(&mut receiver.into_iter().flatten())
    })
}

/// Memory that one thread takes and another frees makes both wait, so a value that stands in the
/// text as it is gives its copy up here.
fn borrowing<'text>(text: &'text str, mut event: Event<'text>, span: Span) -> Event<'text> {
    if let Event::Scalar(value, ..) = &mut event
        && let Some(same) = text.get(span.start.index()..span.end.index()).filter(|it| it == value)
    {
        *value = Cow::Borrowed(same);
    }
    event
}
