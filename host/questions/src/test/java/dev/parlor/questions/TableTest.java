package dev.parlor.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "owl,Eule\nfox,Fuchs\nbee,Biene",
                "owl;Eule\rfox;Fuchs\r\rbee;Biene\r",
                "owl, \"Eule\"\nfox, Fuchs\nbee, Biene",
                "owl - Eule\nfox – Fuchs\nbee\u00A0- Biene",
                "owl,Eule;fox,Fuchs;bee,Biene;",
                "sep=|\nowl|Eule\nfox|Fuchs\nbee|Biene",
                "Animals,,\n,,\n,Antwort,Frage\n,Eule,owl\n,Fuchs,fox\n,Biene,bee",
                "1,owl,Eule\n2,fox,Fuchs\n3,bee,Biene",
                "Class,5b\nEnglish,Notes,German\nowl,,Eule\nfox,red,Fuchs\nbee,,Biene",
                "```csv\nowl,Eule\nfox,Fuchs\nbee,Biene\n```",
                "Question,Answer\nowl,Eule\nAnswer,Question\nFuchs,fox\nBiene,bee",
                "#separator:tab\nowl;Eule\nfox;Fuchs\nbee;Biene",
                "Unit 3: Animals\n\nowl: Eule\nfox: Fuchs\nbee: Biene",
                "Name:,Date:\n,\nowl,Eule\nfox,Fuchs\nbee,Biene",
                "owl,Eule\n\nfox,Fuchs\nbee,Biene",
                "| Word | Meaning |\n|:--- | ---|\n| owl | Eule |\n| fox | Fuchs |\n| bee | Biene |",
                "Q: owl\r\nA: Eule\r\n\r\nQ2. fox\r\nA2. Fuchs\r\nQuestion: bee\r\nAnswer: Biene",
                "Animals\n1. owl - Eule\n2)\tfox - Fuchs\n3. bee - Biene",
                "• owl: Eule\n•\tfox: Fuchs\n- bee: Biene",
                "Word,Alemannic\nowl,Eule\nfox,Fuchs\nbee,Biene",
                "Q,A,,Q,A\nowl,Eule,,fox,Fuchs\nbee,Biene,,,"
            })
    void theSameListReadsAlikeInEveryShape(String text) {
        assertThat(Read.of(text).pairs()).containsExactly("owl>Eule", "fox>Fuchs", "bee>Biene");
    }

    @Test
    void vocabularyThatLooksLikeAHeaderIsKept() {
        assertThat(Read.of("question,Frage\nanswer,Antwort\nEnglish,Englisch").questions())
                .hasSize(3);
        assertThat(Read.of("back,Rücken\narm,Arm").pairs()).startsWith("back>Rücken");
    }

    @Test
    void aFirstRowThatMayBeAHeaderIsKeptAndReported() {
        Read reading = Read.of("Animal,Young\ncat,kitten\ndog,puppy\ncow,calf");
        assertThat(reading.questions()).hasSize(4);
        assertThat(reading.warnings()).singleElement().asString().contains("line 1", "--columns");
    }

    @Test
    void numbersThatDoNotOnlyCountTheLinesAreKept() {
        assertThat(Read.of("1.\tfirst\n2.\tsecond").pairs()).containsExactly("1.>first", "2.>second");
        assertThat(Read.of("1. Mai,May Day\n6. Januar,Epiphany").pairs()).startsWith("1. Mai>May Day");
        assertThat(Read.of("1. Mai,May 1\n2. Mai,May 2", "separator=,").pairs()).startsWith("1. Mai>May 1");
    }

    @Test
    void aWeekThatIsWrittenOnceTagsItsWholeGroup() {
        assertThat(Read.of("Question,Answer,Week\na,b,1\nc,d,\ne,f,2\ng,h").questions())
                .flatMap(Question::tags)
                .containsExactly("1", "1", "2", "2");
        assertThat(Read.of("Question,Answer,Week\na,b,1\nc,d,\ne,f,1").questions())
                .flatMap(Question::tags)
                .containsExactly("1", "1");
    }

    @Test
    void anAnswerThatIsBothAChoiceAndAPlaceIsReported() {
        String header = "Question,Option 1,Option 2,Option 3,Correct\n";
        assertThat(Read.of(header + "1+2?,3,2,1,1").warnings())
                .singleElement()
                .asString()
                .contains("line 2", "write letters");
        Read settled = Read.of(header + "1+2?,3,2,1,A");
        assertThat(settled.pairs()).containsExactly("1+2?>3");
        assertThat(settled.warnings()).isEmpty();
    }

    @Test
    void aSlashDividesWordsButNotUnitsOrNames() {
        assertThat(Read.of("red\trojo/roja\nspeed\tkm / h\nband\tAC/DC\nweb\tTCP/UDP\nthe\tel / la", "language=es")
                        .pairs())
                .containsExactly(
                        "red>rojo/roja|rojo|roja", "speed>km / h", "band>AC/DC", "web>TCP/UDP", "the>el / la|el|la");
    }

    @Test
    void punctuationIsNotTakenForTheSeparator() {
        assertThat(Read.of("half;0,5\nquarter;0,25").pairs()).startsWith("half>0,5");
        assertThat(Read.of("big - large, huge\nsad - low, blue").pairs()).startsWith("big>large, huge");
        assertThat(Read.of("\"Hi\" in Welsh\tshwmae\n\"open\tagor\nend\tdiwedd").pairs())
                .containsExactly("\"Hi\" in Welsh>shwmae", "\"open>agor", "end>diwedd");
    }

    @Test
    void anAmbiguousFileNamesTheFlagThatSettlesIt() {
        assertThatThrownBy(() -> Read.of("a,b;c\nd,e;f")).hasMessageContaining("--separator");
        assertThat(Read.of("a,b;c\nd,e;f", "separator=;").pairs()).startsWith("a,b>c");
        String three = "English,German,French\nowl,Eule,hibou";
        assertThatThrownBy(() -> Read.of(three)).hasMessageContaining("--columns");
        assertThat(Read.of(three, "columns=french,1").pairs()).containsExactly("hibou>owl");
        assertThatThrownBy(() -> Read.of(three, "columns=1,9")).hasMessageContaining("3 'French'");
    }

    @Test
    void eachSkippedRowIsReportedWithItsLine() {
        Read reading = Read.of("\"two\nlines\",x\n\nlone,\n\"open,y\na,b\nc,d,e\nf,#N/A\ng,h");
        assertThat(reading.pairs()).containsExactly("two lines>x", "a>b", "g>h");
        assertThat(reading.warnings())
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 4", "no answer"),
                        line -> assertThat(line).contains("line 5", "quotation marks"),
                        line -> assertThat(line).contains("line 7", "3 cells"),
                        line -> assertThat(line).contains("line 8", "error"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Question,A,B,C,Answer\nEven?,3,1,2,C", "Question,Option 1,Option 2,Option 3,Answer\nEven?,3,1,2,2",
                "Correct answer（s）,Answer 3,Answer 2,Answer 1,Question\n3,2,1,3,Even?",
                        "Question,Answer,Wrong 1,Wrong 2\nEven?,2,1,3"
            })
    void choicesAreReadInEachLayout(String text) {
        Question card = Read.of(text).questions().get(0);
        assertThat(card.answers()).containsExactly("2");
        assertThat(card.choices()).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void choicesAreNeverAllAcceptedBecauseTheKeyHasAnUnknownName() {
        String text = "Question,Answer 1,Answer 2,Answer 3,Oikea\nEven?,1,3,4,3";
        assertThatThrownBy(() -> Read.of(text)).hasMessageContaining("--columns");
        assertThat(Read.of(text, "columns=1,5").pairs()).containsExactly("Even?>4");
    }

    @Test
    void aGrammarDrillIsNoSpellingList() {
        assertThat(Read.of("go,He goes.\ncarry,He carries.").pairs())
                .containsExactly("go>He goes.", "carry>He carries.");
        assertThat(Read.of("make\tI am making a cake.\nwrite\tShe is writing.").pairs())
                .containsExactly("make>I am making a cake.", "write>She is writing.");
    }

    @Test
    void aCellMayHoldSeveralAnswersOrTags() {
        Read reading = Read.of("Clue,Word,Tags\nSeat,sofa|couch,\"home, easy\"");
        assertThat(reading.pairs()).containsExactly("Seat>sofa|couch");
        assertThat(reading.questions().get(0).tags()).containsExactly("home", "easy");
    }
}
