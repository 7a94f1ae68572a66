"""One question, its answer, and the working that leads to it."""

from dataclasses import dataclass

from hhparse.teach.page import Page
from hhparse.teach.quiz.answers import Answer


@dataclass(frozen=True, slots=True)
class Drill:
    situation: Page
    question: str
    answer: Answer
    solution: str
    """The answer in words. Typed as a reply, it is marked right."""
    working: Page
    see: str
    """The rule or topic that explains it."""
