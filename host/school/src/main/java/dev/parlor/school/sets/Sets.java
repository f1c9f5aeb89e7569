package dev.parlor.school.sets;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Names;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.QuestionPictures;
import dev.parlor.questions.read.Reading;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The library. A match takes its own copy of a set, so no edit reaches one that is under way. */
@Singleton
public record Sets(SetStore store, GameCatalog games, Transactions transactions) {
    private static final int LONGEST_TITLE = 100;

    @Inject
    public Sets {}

    public List<QuestionSet> all() {
        return store.all();
    }

    public Optional<QuestionSet> find(long id) {
        return store.find(id);
    }

    /** Returns the set with a title, or throws an {@link InputException} that suggests the nearest. */
    public QuestionSet require(String title) {
        return titled(title)
                .orElseThrow(() -> Suggestions.unknown(
                        "set", title, all().stream().map(QuestionSet::title).toList()));
    }

    /** Adds a set in a language, or else in its file's. A title that is taken gets a number, and a set without questions a row to type in. */
    public QuestionSet add(String title, Reading read, String language) {
        return add(title, set -> {
            setLanguage(set, language.isBlank() ? read.language() : language);
            if (extend(store.find(set.id()).orElseThrow(), read).size() == 0) {
                store.append(set, TypedQuestion.BLANK, Optional.empty());
            }
        });
    }

    /** Adds questions at the end of a set, unless it would then be too large to be played. */
    public QuestionSet extend(QuestionSet set, Reading read) {
        if (set.size() + read.questions().size() > QuestionCollector.MOST_QUESTIONS) {
            throw new BadInput("sets.full", QuestionCollector.MOST_QUESTIONS);
        }
        return transactions.run(() -> {
            read.inLanguage(set.language())
                    .questions()
                    .forEach(question -> store.append(
                            set, TypedQuestion.of(question), question.picture().map(store::keep)));
            if (store.pictureBytes(set) > QuestionPictures.MOST_BYTES_IN_ALL) {
                throw new BadInput("sets.picturesFull");
            }
            if (set.size() > 0 && !read.questions().isEmpty()) {
                questions(set);
            }
            return store.find(set.id()).orElseThrow();
        });
    }

    public QuestionSet duplicate(QuestionSet original) {
        return add(original.title(), copy -> {
            store.setLanguage(copy, original.language());
            store.items(original, 0, Integer.MAX_VALUE)
                    .forEach(item -> store.append(copy, item.typed(), item.picture()));
        });
    }

    public void rename(QuestionSet set, String typed) {
        transactions.write(() -> store.rename(set, freeTitle(typed, other -> other.id() != set.id())));
    }

    /** Takes the tag of the language in which its answers are spoken and judged, or an empty one. */
    public void setLanguage(QuestionSet set, String tag) {
        store.setLanguage(set, tag.isBlank() ? "" : known(tag).tag());
    }

    /** Returns the names of the groups that its questions are in. */
    public List<String> groups(QuestionSet set) {
        return store.groups(set);
    }

    /** Returns the ids of the classes that may practise a set. */
    public List<Long> classesWith(QuestionSet set) {
        return store.classesWith(set);
    }

    /** Lets those of some classes that are chosen practise a set, and takes it from the rest. */
    public void give(QuestionSet set, List<SchoolClass> classes, List<Long> chosen) {
        classes.forEach(each -> store.give(set.id(), each.id(), chosen.contains(each.id())));
    }

    /** Returns the questions that can be asked, or throws an {@link InputException} if there are none. */
    public List<Question> questions(QuestionSet set) {
        QuestionCollector deck = new QuestionCollector(set.title());
        deck.pictures().lookIn(hash -> Optional.of(store.picture(hash).bytes()));
        List<SetStore.Item> items = store.items(set, 0, Integer.MAX_VALUE).stream()
                .filter(item -> !item.typed().right().isEmpty())
                .toList();
        if (items.isEmpty()) {
            throw new BadInput("sets.empty", SafeText.quote(set.title()));
        }
        try {
            items.forEach(item -> deck.add(
                    item.typed().draft(item.place()).picture(item.picture().orElse(""))));
            return deck.finish().questions();
        } catch (FileRefusal refusal) {
            throw new BadInput(refusal.remark().forForm());
        }
    }

    /** Returns a set as it is now, as a set file. */
    private OptionValue file(QuestionSet set) {
        return store.packed(set)
                .orElseGet(() -> transactions.run(() -> {
                    byte[] content = SetFile.write(questions(set));
                    OptionValue file = OptionValue.lazy(set.title(), null, () -> content);
                    store.pack(set, file);
                    return file;
                }));
    }

    /** Returns a set file for another home. It has the title, which is no part of what makes two matches the same. */
    public byte[] export(QuestionSet set) {
        return SetFile.write(questions(set), set.title(), set.language());
    }

    /** Returns a mode's options with a set as it is now for their questions, and its language. They stay as they are if the set is gone. */
    public Map<String, OptionValue> into(Map<String, OptionValue> options, ModeInfo mode, OptionalLong set) {
        Map<String, OptionValue> all = new HashMap<>(options);
        if (mode.setOption().isPresent() && set.isPresent()) {
            store.find(set.getAsLong()).ifPresent(found -> {
                OptionValue file = file(found);
                all.put(mode.setOption().get().name(), file.withAsRead(file));
                if (!found.language().isEmpty()) {
                    all.putIfAbsent(Question.LANGUAGE.name(), OptionValue.text(found.language()));
                }
            });
        }
        return all;
    }

    /** Prepares a mode on a set as it is now, and never on an older copy, whose answers may have been corrected since. */
    public PreparedMode latest(InstalledGame game, String mode, Map<String, OptionValue> options, OptionalLong set) {
        lack(options, game.mode(mode), set).ifPresent(cause -> {
            throw new BadInput(cause);
        });
        return games.prepare(game, mode, into(options, game.mode(mode), set));
    }

    /** Returns a mode's options without the group that they choose, if their set no longer has it. */
    public Map<String, OptionValue> withoutLostGroup(
            Map<String, OptionValue> options, ModeInfo mode, OptionalLong set) {
        Map<String, OptionValue> rest = new HashMap<>(options);
        lack(options, mode, set)
                .flatMap(any -> mode.optionWith(Option.Trait.GROUP))
                .ifPresent(group -> rest.remove(group.name()));
        return rest;
    }

    /** Returns why a mode's options find no question in a set, if an edit has emptied it or dropped the group that they choose. */
    public Optional<Text> lack(Map<String, OptionValue> options, ModeInfo mode, OptionalLong id) {
        QuestionSet set = id.isPresent() ? find(id.getAsLong()).orElse(null) : null;
        if (set == null) {
            return Optional.empty();
        }
        if (!store.hasAnswer(set)) {
            return Optional.of(Wording.text("sets.empty", SafeText.quote(set.title())));
        }
        return mode.optionWith(Option.Trait.GROUP)
                .map(option -> options.get(option.name()))
                .map(chosen -> chosen.text().strip())
                .filter(chosen -> groups(set).stream().noneMatch(chosen::equalsIgnoreCase))
                .map(chosen -> Wording.text("sets.lostGroup", SafeText.quote(set.title()), SafeText.quote(chosen)));
    }

    private static Language known(String tag) {
        Predicate<String> isCode =
                code -> code.length() == 3 || List.of(Locale.getISOLanguages()).contains(code);
        return Language.of(tag)
                .filter(language -> isCode.test(language.locale().getLanguage()))
                .orElseThrow(() -> new BadInput("option.badLanguage", SafeText.cut(tag, LONGEST_TITLE)));
    }

    private QuestionSet add(String typed, Consumer<QuestionSet> fill) {
        return transactions.run(() -> {
            QuestionSet set = store.add(freeTitle(typed, any -> true));
            fill.accept(set);
            return store.find(set.id()).orElseThrow();
        });
    }

    private Optional<QuestionSet> titled(String title) {
        return all().stream()
                .filter(set -> Names.fold(set.title()).equals(Names.fold(title)))
                .findFirst();
    }

    /** Numbers a title that one of the rivals has. */
    private String freeTitle(String typed, Predicate<QuestionSet> rivals) {
        String title = SafeText.line(typed).strip();
        if (title.isEmpty() || title.length() > LONGEST_TITLE) {
            throw new BadInput("sets.badTitle", LONGEST_TITLE);
        }
        return Names.apart(title, each -> titled(each).filter(rivals).isPresent());
    }
}
