package dev.parlor.web.http;

import com.google.common.base.Enums;
import dev.parlor.school.staff.Rank;
import java.util.Optional;

/** Who may call a route.  */
public enum Role {
    ANYONE,
    /** Anyone, for an answer that is the same for all. */
    ASSET,
    /** A browser that holds a name. On a public address that must be a pupil of a class. */
    PUPIL,
    /** Any browser that holds a name, also a guest's in a room. */
    PLAYER,
    /** Anyone whose password nobody on the way could read. */
    PRIVATE,
    /** This and the next four are adults of that {@link Rank}, or of a higher one. */
    LEADER,
    TEACHER,
    HEAD,
    ADMIN,
    OWNER,
    /** Whoever is at this computer, while it serves nothing but their own game. They may do what a teacher may. */
    AUTHOR;

    /** Returns the least that an adult must be, if it is for adults. */
    public Optional<Rank> rank() {
        return Enums.getIfPresent(Rank.class, name()).toJavaUtil();
    }
}
