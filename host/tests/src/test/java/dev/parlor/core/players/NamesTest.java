package dev.parlor.core.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.core.InMemory;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest extends InMemory {
    private final Devices devices = host.get(Devices.class);
    private final Players players = host.get(Players.class);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MIA LI",
                "Mia Li\u200D",
                "Mia Li\u00A0",
                "Mia\u00A0Li",
                "Mia   Li",
                "M\u200Cia Li",
                "Mia Li\u3164",
                "Mi\u0430 Li",
                "mi\u0430 li",
                "\u041Cia Li",
                "Ｍｉａ Ｌｉ",
                "Mia Li\u2800",
                "Mia Li\uFE0F"
            })
    void aNameThatLooksLikeATakenOneIsTaken(String name) {
        devices.claim("Mia Li");

        assertThat(devices.claim(name)).isEmpty();
        assertThat(players.alike(Pupil.NO_CLASS, name).map(Pupil::name)).contains("Mia Li");
    }

    @ParameterizedTest
    @CsvSource({"Alice, AIice, true", "Amie, Arnie, false", "Ian, Lan, false", "Zoe, Zoë, false", "Bo 1, Bo 2, false"})
    void onlyNamesThatAReaderWouldConfuseClash(String first, String second, boolean clash) {
        devices.claim(first);

        assertThat(devices.claim(second).isEmpty()).isEqualTo(clash);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "\u3164",
                "\u200D\u00A0",
                "\u2800",
                "\uFFA0",
                "a\u202Eb",
                "a\nb",
                "0123456789012345678901234567890"
            })
    void aNameThatCannotBeReadIsRefused(String name) {
        assertThatThrownBy(() -> devices.claim(name)).hasMessageContaining("all of them visible");
    }

    @ParameterizedTest
    @ValueSource(strings = {"علی\u200Cرضا", "👩\u200D🚀", "Zoë ❤\uFE0F", "漢"})
    void joinersWithinANameAreKept(String name) {
        assertThat(devices.claim(name).flatMap(devices::holder).map(Pupil::name))
                .contains(name);
    }

    @Test
    void lookAlikesThatWereStoredEarlierStayApart() {
        List<String> stored = List.of("Ana", "Ana\u200D", "\u3164");
        stored.forEach(this::player);

        assertThat(stored.stream()
                        .map(name -> players.seat(List.of(name)).get(0).name()))
                .containsExactlyElementsOf(stored);
        assertThat(players.seat(stored.subList(0, 2))).hasSize(2);
        assertThat(devices.claim("An\u0430")).isEmpty();
    }

    @Test
    void theTerminalTakesASpellingForItsPlayerAndRefusesALookAlike() {
        players.remember(Pupil.newcomer("Alice"));
        players.remember(Pupil.newcomer("Bo"));

        assertThat(players.seat(List.of())).containsExactly(player("Bo"));
        assertThat(players.seat(List.of("alice\u00A0"))).containsExactly(player("Alice"));
        assertThatThrownBy(() -> players.seat(List.of("AIice")))
                .hasMessageContaining("looks just like the player 'Alice'");
        assertThatThrownBy(() -> players.seat(List.of("Cy", "CY"))).hasMessageContaining("two seats");
        assertThatThrownBy(() -> players.change(player("Bo"), "Alice\u200D", Pupil.NO_CLASS))
                .hasMessageContaining("already a player");
        assertThatThrownBy(() -> players.require("Alic")).hasMessageContaining("Did you mean 'Alice'?");

        players.change(player("Alice"), "Cy", Pupil.NO_CLASS);
        assertThat(devices.claim("AIice")).isPresent();
    }

    @Test
    void aHandOverCodeWorksOnceAndForAWhile() {
        String first = devices.claim("Ana").orElseThrow();
        Pupil ana = devices.holder(first).orElseThrow();
        String old = devices.ticket(ana);
        host.clock.pass(Devices.TICKET_LIFE.plusSeconds(1));
        assertThat(devices.redeem(ana, old)).isEmpty();

        String code = devices.ticket(ana);
        assertThat(devices.redeem(ana, code.toLowerCase(Locale.ROOT)).flatMap(devices::holder))
                .contains(ana);
        assertThat(devices.redeem(ana, code)).isEmpty();
        assertThat(devices.holder(first)).isEmpty();
    }

    @Test
    void aTileHasAsMuchOfASurnameAsTellsItApart() {
        List<String> names = List.of("Sam Reed", "Sam Rook", "Ana Maria Silva", "Cy", "Cy (2)", "Bo Li", "Bo Lin");

        assertThat(names)
                .map(name -> BriefNames.of(name, names))
                .containsExactly("Sam Re.", "Sam Ro.", "Ana S.", "Cy", "Cy (2)", "Bo Li", "Bo Lin");
    }

    @Test
    void aTileHasTheFirstNameWhereASurnameInCapitalsComesFirst() {
        List<String> names = List.of(
                "MARTIN Émile",
                "MOREAU Émile",
                "LE GALL Éloïse (2)",
                "RJJ Smith",
                "A J Smith",
                "TAN Wei Ming",
                "ANA SILVA");

        assertThat(names)
                .map(name -> BriefNames.of(name, names))
                .containsExactly("Émile MA.", "Émile MO.", "Éloïse L. (2)", "RJJ S.", "A S.", "TAN M.", "ANA S.");
    }
}
