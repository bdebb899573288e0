package io.pdstore.perf;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Lives here because this module sees all the others. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("io.pdstore");

    /** Each may import only those before it. The package {@code io.pdstore} itself is the public face of exec. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("io.pdstore.codec.."),
            List.of("io.pdstore.storage.."),
            List.of("io.pdstore", "io.pdstore.exec.."),
            List.of("io.pdstore.formats.."),
            List.of("io.pdstore.server.."),
            List.of("io.pdstore.cli..", "io.pdstore.jdbc.."),
            List.of("io.pdstore.perf.."));

    @Test
    void modulesImportOnlyThoseBeforeThem() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            String[] later =
                    LAYERS.stream().skip(layer + 1).flatMap(List::stream).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAnyPackage(LAYERS.get(layer).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @Test
    void everyClassBelongsToALayer() {
        noClasses()
                .should()
                .resideOutsideOfPackages(LAYERS.stream().flatMap(List::stream).toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void theVectorApiStaysInTheKernels() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.pdstore.codec.kernel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector")
                .check(CLASSES);
    }

    @Test
    void theProductUsesNeitherDuckDbNorUnsafe() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.pdstore.perf..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.duckdb..", "sun.misc..")
                .check(CLASSES);
    }
}
