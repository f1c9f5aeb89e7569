package dev.parlor.boggle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class BoggleBoardTest {
    @Test
    void theSearchBacksOutOfADeadEnd() {
        assertThat(BoggleBoard.fill("ABXX/BXXX/CXXX/XXXX").find("abc")).contains(List.of(0, 4, 8));
    }

    @Test
    void noCellIsUsedTwiceAndNoStepIsDiagonal() {
        BoggleBoard board = BoggleBoard.fill("ABXX/XCXX/XXXX/XXXX");
        assertThat(board.find("ABA")).isEmpty();
        assertThat(board.find("AC")).isEmpty();
    }

    /** Three letters make many dead ends, and many words that would fit if a cell could be used again. */
    @Property(seed = "1", tries = 2000)
    void theSearchAgreesWithBruteForce(
            @ForAll @CharRange(from = 'A', to = 'C') @StringLength(16) String letters,
            @ForAll @CharRange(from = 'A', to = 'C') @StringLength(min = 1, max = 7) String word) {
        List<List<Integer>> paths = List.of(List.of());
        for (int i = 0; i < word.length(); i++) {
            char letter = word.charAt(i);
            paths = paths.stream()
                    .flatMap(path -> IntStream.range(0, 16)
                            .filter(cell -> letters.charAt(cell) == letter && mayFollow(path, cell))
                            .mapToObj(cell -> Stream.concat(path.stream(), Stream.of(cell))
                                    .toList()))
                    .toList();
        }
        Optional<List<Integer>> found = BoggleBoard.fill(letters).find(word);
        assertThat(found.isEmpty()).isEqualTo(paths.isEmpty());
        assertThat(paths).containsAll(found.stream().toList());
    }

    private static boolean mayFollow(List<Integer> path, int cell) {
        if (path.isEmpty()) {
            return true;
        }
        int last = path.get(path.size() - 1);
        return !path.contains(cell) && Math.abs(last / 4 - cell / 4) + Math.abs(last % 4 - cell % 4) == 1;
    }
}
