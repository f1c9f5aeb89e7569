package dev.parlor.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.Remark;
import dev.parlor.wording.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuizzesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Even?\nA. 3\nB. 2\nC. 1\nANSWER: B",
                "Sums\n\n1. Even?\na) 3\nb) 2\nc) 1\nCorrect answer: b) 2",
                "Q1. Even?\n\n(a) 3\n*(b) 2\n(c) 1",
                "1) Even?\na) 3 b) 2 c) 1\n\nAnswers:\n1. b",
                "Even?\na) 3\nb) 2\nc) 1\nAnswer: 2",
                "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\nEven?,Multiple Choice,3,2,1,2\nLike it?,Poll,a,b,,",
                "question,option1,option2,option3,correctIndex\nEven?,2,3,1,0.0",
                "[{\"question\":\"Even?\",\"answers\":[\"3\",\"1\",\"2\"],\"solutions\":[2]}]",
                "[{\"question\":\"Even?\",\"options\":[\"3\",\"1\",\"2\"],\"correctIndex\":3}]",
                "[{\"question\":\"Even?\",\"options\":{\"A\":\"3\",\"B\":\"1\",\"C\":\"2\"},\"answer\":\"C\"}]",
                "[{\"question\":\"Even?\",\"options\":[2,1,3],\"answer\":2}]",
                "{\"quiz\":[{\"question\":\"Even?\",\"answers\":[{\"text\":\"3\"},{\"text\":\"2\",\"isCorrect\":true},{\"text\":\"1\"}]}]}",
                "\n<?xml version='1.0'?><!-- a --><quiz><question type='multichoice'><questiontext format='html'><text><![CDATA[<p>Even?</p>]]></text></questiontext>"
                        + "<answer fraction='0'><text>3</text></answer><answer fraction='100.0'><text>2</text></answer><answer fraction='50'><text>1</text></answer></question></quiz>"
            })
    void theSameQuestionReadsAlikeInEveryFormat(String text) {
        Read read = Read.of(text);
        assertThat(read.pairs()).containsExactly("Even?>2");
        assertThat(read.questions().get(0).choices()).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void aKeyIsAPlaceInQuizizzAndAGapTakesItsOptions() {
        assertThat(Read.of(
                                "Question Text,Question Type,Option 1,Option 2,Correct Answer\n6 / 2?,,2,3,2\nA ___,Fill-in-the-Blank,star,sun,")
                        .pairs())
                .containsExactly("6 / 2?>3", "A ___>star|sun");
    }

    @Test
    void anIndexThatCouldCountFromEitherIsReported() {
        Read read = Read.of("question,option1,option2,option3,correct_index\nRed?,Mars,Venus,Earth,1");
        assertThat(read.pairs()).containsExactly("Red?>Mars");
        assertThat(read.warnings()).singleElement().asString().contains("counted from 1", "'Mars'");
    }

    @Test
    void choicesThatLackTheirKeyAreNotAllRight() {
        Read read =
                Read.of("[{'question':'a','answers':['x','y'],'solutions':[0]},{'question':'b','answers':['x','y']}]"
                        .replace('\'', '"'));
        assertThat(read.pairs()).containsExactly("a>x");
        assertThat(read.warnings()).singleElement().asString().contains("nothing says which");
    }

    @Test
    void aLetteredQuizWithoutAnswersSaysSo() {
        assertThatThrownBy(() -> Read.of("Even?\na) 3\nb) 2")).hasMessageContaining("no choice is marked");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "because\nfriend\nice cream",
                "Spellings\nbecause,,\nfriend,,\nice cream,,",
                "because, friend, ice cream",
                "because,\nfriend,\nice cream",
                "Hi all,\n\nThis week's words: because, friend and ice cream.\n\nThanks,\nMrs Hill",
                "Dear parents,\nPlease learn these, at home:\n- because\n- friend\n- ice cream\nKind regards\nJo Hill",
                "Hello,\n\nHere is the list.\n\nbecause\nfriend\nice cream\n\nMany thanks\nJo",
                "1.\tbecause\n2. friend\n3) ice cream",
                "Word,Week\nbecause,1\nfriend,1\nice cream,2"
            })
    void aSpellingListKeepsItsOrderInEveryShape(String text) {
        assertThat(Read.of(text).pairs()).containsExactly(">because", ">friend", ">ice cream");
    }

    @Test
    void aClozeNumberIsOneQuestionThatHidesAllItsGaps() {
        Read read = Read.of(
                "#mine\n#separator:tab\n#note\n#tags column:3\n{{c1::Oslo}}, {{c1::Oslo::city}}!\tNorth\tmap\n{{c1::Owls {{c2::hoot}}}}\n{{c1,2::a}} b\n{{c1::open");
        assertThat(read.pairs())
                .containsExactly(
                        "_____, _____ (city)!>Oslo", "_____>Owls hoot", "Owls _____>hoot", "_____ b>a", "_____ b>a");
        assertThat(read.questions().get(0).tags()).containsExactly("map");
        assertThat(read.questions().get(0).explanation()).isEqualTo("North");
        assertThat(read.warnings()).last().asString().contains("line 8", "do not pair up");
    }

    @Test
    void aShortAnswerIsPlainTextInGift() {
        Read read = Read.of(
                "[html]Less?{=x<y####Think of a beak}\n\nTimes?{=\\*}\n\nFuel?{=gas*}\n\n3<sup>2</sup> < 10?{T}\n\nQuarter?{#.25}");
        assertThat(read.pairs())
                .containsExactly("Less?>x<y", "Times?>*", "Fuel?>gas", "3² < 10?>True", "Quarter?>0.25");
        assertThat(read.questions().get(0).explanation()).isEqualTo("Think of a beak");
        assertThat(read.warnings()).singleElement().asString().contains("line 5", "gas*");
    }

    @Test
    void triviaSaysWhenItHadTooFewAndReadsPlusAsASpace() {
        assertThatThrownBy(() -> Read.of("{\"response_code\":1,\"results\":[]}"))
                .hasMessageContaining("too few questions");
        assertThat(Read.of(
                                "[{\"question\":\"Owls+fly.\",\"correct_answer\":\"So+true\"},{\"question\":\"2+2\",\"correct_answer\":\"4\"}]")
                        .pairs())
                .containsExactly("Owls fly.>So true", "2+2>4");
    }

    @Test
    void anUnknownHeaderIsNeverAQuestionInSilenceAndRowNumbersAreNotWorthAWord() {
        assertThat(Read.of("Tier;Laut\nHund;wau\nKuh;muh").warnings())
                .singleElement()
                .asString()
                .contains("--columns Tier,Laut");
        assertThat(Read.of("animal,sound\ndog,woof\ncow,moo").remarks())
                .singleElement()
                .extracting(Remark::kind)
                .isEqualTo(Remark.Kind.ASIDE);
        assertThat(Read.of("Lfd,Question,Answer\n21,a,b\n22,c,d").remarks()).isEmpty();
    }

    @Test
    void aProblemIsDataThatAFormWordsWithoutFlags() {
        assertThatThrownBy(() -> Read.of("English,German,French\nowl,Eule,hibou"))
                .isInstanceOfSatisfying(FileRefusal.class, refusal -> {
                    assertThat(refusal.remark().problem().text().key()).isEqualTo("parlor:read.columns.open");
                    assertThat(refusal.remark().problem().setting()).contains(Dialect.Setting.COLUMNS);
                    assertThat(Language.ROOT.words(refusal.remark().forForm())).doesNotContain("--");
                });
    }
}
