package dev.parlor.web.view;

import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rooms.Member;
import java.util.Optional;

/** A player as pages show them. */
public record Face(String name, Optional<Avatar> avatar) {
    public static Face of(Member member) {
        return new Face(member.pupil().name(), member.avatar());
    }
}
