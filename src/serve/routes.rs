//! Every address of the teacher's app.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use axum::http::StatusCode;
use serde_json::json;

use super::http::{self, Request, Response, Site};
use super::visit::{Answer, Refusal, Visit, language, turned_away};
use super::{App, view};
use crate::job::locked;

/// Room for several scanned files of the largest size.
const MOST_BYTES: u64 = 4 << 30;

impl Site for App {
    fn admit(&self, request: &Request) -> Result<u64, StatusCode> {
        self.guard.admit(request).map(|()| MOST_BYTES)
    }

    fn answer(self: Arc<Self>, request: &Request) -> Response {
        let (visit, work) = (Visit::new(&self, request, language(request)), request.text("work"));
        if request.is_change {
            locked(&self.progress).insert(work.to_owned(), Arc::clone(&visit.progress));
        }
        let answer = if request.is_change { visit.post() } else { visit.get() };
        locked(&self.progress).retain(|_, it| !Arc::ptr_eq(it, &visit.progress));
        self.guard.remember(request, visit.settle(answer))
    }

    fn refusal(&self, request: &Request, status: StatusCode) -> Response {
        turned_away(request, language(request), status, "needs_token")
    }
}

impl Visit<'_> {
    fn get(&self) -> Answer {
        match &*self.request.path {
            "/" => self.home(),
            "/class" => self.class_page(),
            "/class/students" => self.students(),
            "/class/backup" => self.backup(),
            "/class/progress" => self.progress_page(),
            "/class/gradebook" => self.term_gradebook(),
            "/lessons" => self.gallery(),
            "/lessons/board" => self.thumbnail(),
            "/lessons/print" => self.print_one(),
            "/lessons/use" | "/lessons/make" | "/lessons/mix" => self.new_sheet(),
            "/editor" => self.editor(),
            "/week" => self.week_page(),
            "/week/print" => self.print(),
            "/week/table" => self.empty_table(),
            "/week/mark" => self.mark_page(),
            "/week/doubts" => self.doubts(),
            "/week/picture" => self.doubt_picture(),
            "/week/report" | "/week/slips" | "/week/gradebook" => self.results(),
            "/favicon.ico" => view::asset("icon.svg").ok_or(Refusal::NotFound),
            "/progress" => {
                let progress = locked(&self.app.progress)
                    .get(self.request.text("work"))
                    .cloned()
                    .unwrap_or_default();
                Ok(http::json(json!([progress.done.load(Relaxed), progress.total.load(Relaxed)])))
            }
            path => path.strip_prefix("/static/").and_then(view::asset).ok_or(Refusal::NotFound),
        }
    }

    fn post(&self) -> Answer {
        match &*self.request.path {
            "/class/check" => self.check_names(),
            "/class/create" => self.create_class(),
            "/class/restore" => self.restore(),
            "/class/join" => self.join(),
            "/class/rename" => self.rename(),
            "/class/leave" => self.leave(),
            "/class/erase" => self.erase(),
            "/lessons/preview" => self.preview(),
            "/lessons/assign" => self.assign(),
            "/lessons/save" => self.save_sheet(),
            "/editor/check" => self.check_exercise(),
            "/editor/save" => self.save_edit(),
            "/week/rename" => self.retitle(),
            "/week/delete" => self.delete_week(),
            "/week/follow-up" => self.follow_up(),
            "/week/give" => self.give_spare(),
            "/week/scan" => self.scan(),
            "/week/table" => self.mark_table(),
            "/week/mark" => self.mark_by_key(),
            "/week/settle" => self.settle_doubt(),
            "/week/undo" => self.undo(),
            "/week/share" => self.share(),
            "/week/unshare" => self.unshare(),
            "/week/release" => self.release(),
            _ => Err(Refusal::NotFound),
        }
    }
}
