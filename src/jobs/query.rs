//! A question that is answered on a thread, and put again whenever it or the language changes.

use super::{Crash, Job, Waker};
use crate::ai::stop_flag::StopFlag;
use crate::language::Speech;

/// Dropping it stops the work.
pub struct Query<K, T> {
    question: Option<K>,
    speech: Speech,
    state: State<T>,
}

/// Work that is started once, and so needs no question.
pub type Pending<T> = Query<(), T>;

enum State<T> {
    Idle,
    /// With the job is the latest draft of its answer.
    Running(Job<Reply<T>>, Option<T>),
    Ready(T),
    /// The same question is not put again. The waker has told the user.
    Failed(Option<Crash>),
}

enum Reply<T> {
    Draft(T),
    Final(T),
}

impl<K, T> Default for Query<K, T> {
    fn default() -> Self {
        Self {
            question: None,
            speech: Speech::ENGLISH,
            state: State::Idle,
        }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Query<K, T> {
    /// Collects the answer. If the question is new, the old one's work is stopped and `work` is started.
    pub fn ask(
        &mut self,
        name: &str,
        question: &K,
        waker: &Waker,
        work: impl FnOnce(K, &StopFlag) -> T + Send + 'static,
    ) {
        self.ask_with_drafts(name, question, waker, |question, stop, _| {
            work(question, stop)
        });
    }

    /// Like [`Self::ask`], for work that improves its answer as it goes. Its last argument takes each draft.
    pub fn ask_with_drafts(
        &mut self,
        name: &str,
        question: &K,
        waker: &Waker,
        work: impl FnOnce(K, &StopFlag, &dyn Fn(T)) -> T + Send + 'static,
    ) {
        if self.question.as_ref() != Some(question) || self.speech != Speech::current() {
            self.start_on(name, question.clone(), waker, work);
        }
        self.poll();
    }

    fn start_on(
        &mut self,
        name: &str,
        question: K,
        waker: &Waker,
        work: impl FnOnce(K, &StopFlag, &dyn Fn(T)) -> T + Send + 'static,
    ) {
        self.question = Some(question.clone());
        self.speech = Speech::current();
        let job = Job::spawn(name, waker.clone(), |outbox| {
            let answer = work(question, &outbox.stop, &|draft| {
                outbox.send_progress(Reply::Draft(draft))
            });
            outbox.send(Reply::Final(answer));
        });
        self.state = State::Running(job, None);
    }

    /// Collects the answer or its latest draft, if one has come.
    pub fn poll(&mut self) {
        let State::Running(job, draft) = &mut self.state else {
            return;
        };
        let latest = job.messages().last();
        match latest {
            Some(Ok(Reply::Draft(newer))) => *draft = Some(newer),
            Some(Ok(Reply::Final(answer))) => self.state = State::Ready(answer),
            Some(Err(crash)) => self.state = State::Failed(Some(crash)),
            None => {}
        }
    }

    /// Asks the work to end early, and to answer with what it has.
    pub fn hurry(&self) {
        if let State::Running(job, _) = &self.state {
            job.stop();
        }
    }

    /// Stops the work, and forgets the question.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn question(&self) -> Option<&K> {
        self.question.as_ref()
    }

    /// The answer, or its latest draft while the work goes on.
    pub fn answer(&self) -> Option<&T> {
        match &self.state {
            State::Ready(answer) => Some(answer),
            State::Running(_, draft) => draft.as_ref(),
            State::Idle | State::Failed(_) => None,
        }
    }

    /// Takes out the final answer or the crash, once it has come.
    pub fn take(&mut self) -> Option<Result<T, Crash>> {
        self.poll();
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Ready(answer) => Some(Ok(answer)),
            State::Failed(crash) => {
                self.state = State::Failed(None);
                crash.map(Err)
            }
            other => {
                self.state = other;
                None
            }
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(..))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(_))
    }
}

impl<T: Send + 'static> Pending<T> {
    pub fn start(
        name: &str,
        waker: &Waker,
        work: impl FnOnce(&StopFlag) -> T + Send + 'static,
    ) -> Self {
        Self::start_with_drafts(name, waker, |stop, _| work(stop))
    }

    pub fn start_with_drafts(
        name: &str,
        waker: &Waker,
        work: impl FnOnce(&StopFlag, &dyn Fn(T)) -> T + Send + 'static,
    ) -> Self {
        let mut pending = Self::default();
        pending.start_on(name, (), waker, |(), stop, draft| work(stop, draft));
        pending
    }
}

impl<T: Send + 'static> Pending<Result<T, String>> {
    /// Like [`Self::take`], but turns a crash into an ordinary error.
    pub fn take_result(&mut self) -> Option<Result<T, String>> {
        Some(self.take()?.unwrap_or_else(|crash| Err(crash.to_string())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deadline::Deadline;

    fn settle(query: &mut Query<u32, u32>, question: u32, work: fn(u32, &StopFlag) -> u32) {
        let deadline = Deadline::start();
        query.ask("test", &question, &Waker::default(), work);
        while query.is_running() {
            deadline.pause();
            query.poll();
        }
    }

    #[test]
    fn only_a_new_question_is_worked_out() {
        let mut query = Query::default();
        settle(&mut query, 2, |n, _| n * n);
        settle(&mut query, 2, |_, _| 0);
        assert_eq!(query.answer(), Some(&4));
        settle(&mut query, 3, |n, _| n * n);
        assert_eq!([query.take(), query.take()], [Some(Ok(9)), None]);
    }

    #[test]
    fn a_question_that_crashes_is_not_put_again() {
        let mut query = Query::default();
        settle(&mut query, 2, |_, _| panic!("oh"));
        settle(&mut query, 2, |n, _| n);
        assert!(query.has_failed());
        settle(&mut query, 3, |n, _| n);
        assert_eq!(query.answer(), Some(&3));
    }
}
