package dev.parlor.core.players;

import java.util.List;

/**
 * What a school sets once for a child.
 *
 * @param schoolId what the school's own records call them, or empty
 * @param extraTime in per cent
 * @param untimed whether their practice has no clocks
 */
public record Particulars(
        String schoolId, String year, String group, int extraTime, boolean readAloud, boolean untimed) {
    public static final Particulars NONE = new Particulars("", "", "", 0, false, false);
    public static final List<Integer> EXTRA_TIMES = List.of(0, 25, 50, 100);

    public Particulars onRoll(String id, String inYear) {
        return new Particulars(id, inYear, group, extraTime, readAloud, untimed);
    }
}
