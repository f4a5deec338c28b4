//! A question that is answered on a thread, and put again whenever it changes.

use super::{Job, Waker};
use crate::ai::stop_flag::StopFlag;

pub struct Query<K, T> {
    question: Option<K>,
    state: State<T>,
}

enum State<T> {
    Idle,
    Running(Job<T>),
    Ready(T),
    /// The same question is not put again. The waker has told the user.
    Failed,
}

impl<K, T> Default for Query<K, T> {
    fn default() -> Self {
        Self {
            question: None,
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
        if self.question.as_ref() != Some(question) {
            let question = self.question.insert(question.clone()).clone();
            self.state = State::Running(Job::spawn(name, waker.clone(), |outbox| {
                outbox.send(work(question, &outbox.stop))
            }));
        }
        self.poll();
    }

    /// Collects the answer, if it has come.
    pub fn poll(&mut self) {
        let State::Running(job) = &self.state else {
            return;
        };
        let message = job.messages().next();
        if let Some(message) = message {
            self.state = message.map_or(State::Failed, State::Ready);
        }
    }

    /// Stops the work, and forgets the question.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn question(&self) -> Option<&K> {
        self.question.as_ref()
    }

    pub fn answer(&self) -> Option<&T> {
        match &self.state {
            State::Ready(answer) => Some(answer),
            _ => None,
        }
    }

    /// Takes the answer out, for an owner that goes on showing it while the next is worked out.
    pub fn take_answer(&mut self) -> Option<T> {
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Ready(answer) => Some(answer),
            other => {
                self.state = other;
                None
            }
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed)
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
        assert_eq!([query.take_answer(), query.take_answer()], [Some(9), None]);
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
