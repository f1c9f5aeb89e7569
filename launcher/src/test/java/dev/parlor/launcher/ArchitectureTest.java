package dev.parlor.launcher;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] HOST = {"dev.parlor.api..", "dev.parlor.engine..", "dev.parlor.launcher.."};
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.parlor");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.parlor.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void theHostDependsOnNoGame() {
        classes()
                .that()
                .resideOutsideOfPackages(HOST)
                .should()
                .onlyHaveDependentClassesThat()
                .resideOutsideOfPackages(HOST)
                .check(ALL);
    }

    @Test
    void gamesAndTheApiKnowNothingOfTheHost() {
        String[] inner = {"dev.parlor.engine..", "dev.parlor.launcher.."};
        noClasses()
                .that()
                .resideOutsideOfPackages(inner)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(inner)
                .check(ALL);
    }

    @Test
    void theEngineKnowsNoScreenAndNoDatabase() {
        noClasses()
                .that()
                .resideInAPackage("dev.parlor.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.parlor.launcher..", "java.sql..", "org.jline..")
                .check(ALL);
    }

    /** Adding a component or a subtype to either would break compiled games. */
    @Test
    void theApiHasNoRecordsAndNoSealedTypes() {
        assertThat(ALL.stream().filter(type -> type.getPackageName().equals("dev.parlor.api")))
                .isNotEmpty()
                .noneMatch(type -> type.isRecord() || type.reflect().isSealed());
    }
}
