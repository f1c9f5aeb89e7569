package dev.parlor.word;

import dev.parlor.api.Question;
import dev.parlor.api.Skill;

/** A question with its skill, and how many letters its answer has, worked out once for a set. */
record Card(Question question, int letters) {
    static Card of(Question question) {
        return new Card(question.withSkill(Skill.of(question)), new HiddenWord(question.answer()).size());
    }
}
