package dev.parlor.launcher;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.parlor.core.history.History;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String[] HOST = {
        "dev.parlor.wording..",
        "dev.parlor.questions..",
        "dev.parlor.engine..",
        "dev.parlor.core..",
        "dev.parlor.school..",
        "dev.parlor.store..",
        "dev.parlor.terminal..",
        "dev.parlor.web..",
        "dev.parlor.launcher.."
    };
    private static final String[] GAMES = {"dev.parlor.word..", "dev.parlor.boggle..", "dev.parlor.math.."};
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("dev/parlor/testkit/"))
            .importPackages("dev.parlor");

    @Test
    void packagesHaveNoCycles() {
        // The API's builders hold its records, which hold its values.
        slices().matching("dev.parlor.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("dev.parlor.api.data"), resideInAPackage("dev.parlor.api"))
                .check(ALL);
    }

    @Test
    void theHostAndTheGamesShareOnlyTheApi() {
        noClasses()
                .that()
                .resideOutsideOfPackages(GAMES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(GAMES)
                .check(ALL);
        noClasses()
                .that()
                .resideOutsideOfPackages(HOST)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(HOST)
                .check(ALL);
    }

    /** History only reads. */
    @Test
    void frontEndsReachDataThroughServices() {
        DescribedPredicate<JavaClass> stores = DescribedPredicate.describe(
                "the store implements",
                type -> type.isInterface()
                        && type.getName().startsWith("dev.parlor.")
                        && !type.isEquivalentTo(History.class)
                        && type.getAllSubclasses().stream().anyMatch(resideInAPackage("dev.parlor.store")));
        assertThat(ALL.that(stores))
                .extracting(JavaClass::getSimpleName)
                .contains("RoomStore", "HiddenGames", "Transactions");
        noClasses()
                .that()
                .resideInAnyPackage("dev.parlor.web..", "dev.parlor.terminal..")
                .should()
                .dependOnClassesThat(stores)
                .check(ALL);
    }

    /** Whose language it is, like anything else about a request, is passed to what needs it. */
    @Test
    void theHostKeepsNothingOnAThread() {
        noClasses()
                .that()
                .resideInAnyPackage(HOST)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ThreadLocal.class)
                .check(ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "java.sql, store questions.anki",
        "org.sqlite, store questions.anki launcher.startup",
        "org.jline, terminal",
        "com.fasterxml.jackson.databind, engine.codec",
        "org.eclipse.jetty, web",
        "gg.jte, web"
    })
    void eachLibraryStaysInItsModule(String library, String users) {
        noClasses()
                .that()
                .resideInAnyPackage(HOST)
                .and()
                .resideOutsideOfPackages(Stream.of(users.split(" "))
                        .map(user -> "dev.parlor." + user + "..")
                        .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(ALL);
    }

    /** Adding a component or a subtype to either would break compiled games. */
    @Test
    void theApiHasNoRecordsAndNoSealedTypes() {
        assertThat(ALL.stream()
                        .filter(type -> type.getPackageName().equals("dev.parlor.api")
                                && type.getModifiers().contains(JavaModifier.PUBLIC)))
                .isNotEmpty()
                .noneMatch(type -> type.isRecord() || type.reflect().isSealed());
    }
}
