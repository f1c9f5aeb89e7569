package dev.parlor.school.sets;

import dev.parlor.api.Picture;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.QuestionPictures;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Changes a set one field at a time, so that two windows on it never overwrite each other. */
@Singleton
public record SetEditor(SetStore store, Transactions transactions) {
    @Inject
    public SetEditor {}

    /** Returns the rows after so many, up to a limit. */
    public List<SetStore.Item> rows(QuestionSet set, int after, int limit) {
        return store.items(set, after, limit);
    }

    public Optional<Picture> picture(QuestionSet set, long id) {
        return store.item(set, id).flatMap(SetStore.Item::picture).map(store::picture);
    }

    /**
     * Changes one part of a row. If another window has changed that part or removed the row meanwhile, both are kept:
     * this edit becomes a row of its own.
     *
     * @param was what the part held when the edit began, and each text that was sent since and may have arrived
     * @param row all of it as the editing window has it
     * @return the id of the row that has the edit
     */
    public long edit(QuestionSet set, long id, TypedQuestion.Part part, List<String> was, TypedQuestion row) {
        String typed = row.get(part);
        if (typed.length() > FileText.LONGEST) {
            throw new BadInput("sets.tooLong", FileText.LONGEST);
        }
        String text = SafeText.text(typed);
        return transactions.run(() -> {
            Optional<SetStore.Item> found = store.item(set, id);
            if (found.isEmpty()) {
                // Each changed field of the row brings all of it.
                int size = store.find(set.id()).orElseThrow().size();
                return store.items(set, Math.max(0, size - 1), 1).stream()
                        .filter(last -> last.typed().fact().equals(row.fact())
                                && last.typed().get(part).equals(text))
                        .findFirst()
                        .orElseGet(() -> append(set, row.with(part, text)))
                        .id();
            }
            SetStore.Item item = found.get();
            TypedQuestion changed = item.typed().with(part, text);
            String now = item.typed().get(part);
            if (was.stream().map(SafeText::text).anyMatch(now::equals) || now.equals(text)) {
                if (!changed.fact().equals(item.typed().fact())) {
                    store.forgetMisses(set, item);
                }
                store.change(set, new SetStore.Item(id, item.place(), changed, item.picture()));
                return id;
            }
            // A question from one window with an answer from the other would be a fact that nobody wrote.
            boolean sameAnswers =
                    row.get(TypedQuestion.Part.ANSWERS).equals(item.typed().get(TypedQuestion.Part.ANSWERS));
            SetStore.Item own = store.append(
                    set,
                    row.with(part, text)
                            .with(
                                    TypedQuestion.Part.POINTED,
                                    sameAnswers ? item.typed().get(TypedQuestion.Part.POINTED) : ""),
                    item.picture());
            store.move(set, own, item.place() + 1);
            return own.id();
        });
    }

    public SetStore.Item append(QuestionSet set, TypedQuestion typed) {
        if (set.size() >= QuestionCollector.MOST_QUESTIONS) {
            throw new BadInput("sets.full", QuestionCollector.MOST_QUESTIONS);
        }
        return transactions.run(() -> store.append(set, typed, Optional.empty()));
    }

    /** Gives a row the picture in a file, made small if need be, or none. */
    public void setPicture(QuestionSet set, long id, Optional<OptionValue> file) {
        Optional<Picture> picture;
        try {
            picture = file.map(given -> QuestionPictures.of(given.text(), given.bytes()));
        } catch (FileRefusal refusal) {
            throw new BadInput(refusal.remark().forForm());
        }
        onItem(set, id, item -> {
            store.change(set, new SetStore.Item(id, item.place(), item.typed(), picture.map(store::keep)));
            if (picture.isPresent() && store.pictureBytes(set) > QuestionPictures.MOST_BYTES_IN_ALL) {
                throw new BadInput("sets.picturesFull");
            }
        });
    }

    public void move(QuestionSet set, long id, int place) {
        onItem(set, id, item -> {
            int last = store.find(set.id()).orElseThrow().size();
            store.move(set, item, Math.max(1, Math.min(place, last)));
        });
    }

    public void remove(QuestionSet set, long id) {
        onItem(set, id, item -> {
            store.forgetMisses(set, item);
            store.remove(set, item);
        });
    }

    private void onItem(QuestionSet set, long id, Consumer<SetStore.Item> change) {
        transactions.write(() -> store.item(set, id).ifPresent(change));
    }
}
