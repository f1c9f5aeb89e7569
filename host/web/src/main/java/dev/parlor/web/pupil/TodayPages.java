package dev.parlor.web.pupil;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.rewards.Accessory;
import dev.parlor.core.rewards.Avatar;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rewards.Wardrobe;
import dev.parlor.school.work.Today;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Face;
import dev.parlor.web.view.Page;
import jakarta.inject.Inject;
import java.util.OptionalLong;

/** A child's day: their age, their next lesson, and dressing their animal. */
public record TodayPages(Limits limits, Today today, Memories memories, Rewards rewards, Wardrobe wardrobe) {
    /** All that there is to wear. */
    public record WardrobePage(String title, Face face, Wardrobe.Purse purse) implements Page.Titled {
        public boolean wears(Accessory accessory) {
            return face.animal()
                    .filter(animal -> animal.outfit().contains(accessory))
                    .isPresent();
        }
    }

    @Inject
    public TodayPages {}

    public void play(Request request) {
        limits.matchesByPupil.spend(request.pupil().id());
        OptionalLong match = today.play(request.pupil(), request.reader());
        request.redirect(match.isPresent() ? "/match/" + match.getAsLong() : "/");
    }

    /** Takes a newcomer's age, and their animal if they had none. */
    public void welcome(Request request) {
        memories.setAge(request.pupil(), request.sent().number("age").orElse(-1));
        Avatar.withId(request.field("avatar")).ifPresent(avatar -> rewards.choose(request.pupil(), avatar));
        request.redirect("/");
    }

    public void wardrobe(Request request) {
        Pupil pupil = request.pupil();
        request.show(new WardrobePage(
                request.reader().words("web.wardrobe.title"),
                new Face(pupil.name(), rewards.animal(pupil)),
                wardrobe.purse(pupil)));
    }

    public void dress(Request request) {
        Accessory.withId(request.field("wear")).ifPresent(each -> wardrobe.wear(request.pupil(), each));
        Accessory.withId(request.field("off")).ifPresent(each -> wardrobe.takeOff(request.pupil(), each));
        request.back("/wardrobe");
    }
}
