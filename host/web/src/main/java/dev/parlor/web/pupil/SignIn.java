package dev.parlor.web.pupil;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Longs;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.BriefNames;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Animal;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.school.classes.Tablets;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.web.http.Cookie;
import dev.parlor.web.http.Doorman;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.Face;
import dev.parlor.web.view.NamePage;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.TilesPage;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Who a browser can be: the pupils of the classes that it has joined, and the names that it has used outside any. */
public record SignIn(
        Doorman doorman,
        Devices devices,
        Classes classes,
        Rewards rewards,
        Site site,
        Tablets tablets,
        Classroom classroom,
        Limits limits,
        Sittings sittings,
        HostClock clock) {

    @Inject
    public SignIn {}

    /** Returns the page for a browser that holds no name. It carries a room's code or a share code through. */
    Page page(Request request, String room) {
        return joined(request).stream()
                .findFirst()
                .<Page>map(first -> tiles(request, first, room))
                .orElseGet(() -> names(request, room));
    }

    TilesPage tiles(Request request, SchoolClass schoolClass, String room) {
        Map<Long, Animal> animals = rewards.animals(schoolClass.id());
        Map<Long, Face> faces = new LinkedHashMap<>();
        List<Pupil> pupils = classes.pupils(schoolClass);
        List<String> names = pupils.stream().map(Pupil::name).toList();
        pupils.forEach(pupil -> faces.put(
                pupil.id(),
                new Face(BriefNames.of(pupil.name(), names), Optional.ofNullable(animals.get(pupil.id())))));
        return new TilesPage(
                schoolClass,
                faces,
                joined(request).stream()
                        .filter(other -> other.id() != schoolClass.id())
                        .toList(),
                room,
                takesGuests(room),
                hasLostName(request));
    }

    NamePage names(Request request, String room) {
        List<Face> known = remembered(request).keySet().stream()
                .sorted(Comparator.comparingLong(Pupil::id))
                .map(pupil -> new Face(pupil.name(), rewards.animal(pupil)))
                .toList();
        return new NamePage(
                room,
                known,
                !takesGuests(room),
                site.isPublic()
                        || devices.isListedOnly()
                        || classes.all().stream().anyMatch(each -> each.isListed() && !each.archived()),
                site.isPublic(),
                hasLostName(request),
                NamePage.Try.NONE);
    }

    /** Counts a code that a browser without a name brings, since the page shows whether it is a room's. */
    void tryCode(Request request, String room) {
        if (site.isPublic() && !room.isEmpty()) {
            limits.guessesByAddress.check(request.ip());
            if (classroom.withCode(room).isEmpty()) {
                limits.guessesByAddress.spend(request.ip());
            }
        }
    }

    /** On a public address, a name can be picked only with the code of a teacher's room of today, so that few codes are there to guess. */
    boolean takesGuests(String room) {
        return !devices.isListedOnly()
                && (!site.isPublic()
                        || classroom
                                .withCode(room)
                                .filter(found -> found.opener().isEmpty()
                                        && found.admits()
                                        && found.label()
                                                .day()
                                                .equals(Optional.of(clock.now().toLocalDate())))
                                .isPresent());
    }

    /** Keeps a pupil who has left a test here from looking its answers up as a guest. */
    void refuseGuestInMidTest(Request request) {
        if (Cookie.SITTERS.items(request).stream()
                .map(Longs::tryParse)
                .filter(Objects::nonNull)
                .anyMatch(sittings::isSitting)) {
            throw new Refusal(403, "web.test.noGuests");
        }
    }

    String brief(Pupil pupil) {
        return BriefNames.of(
                pupil.name(),
                classes.find(pupil.schoolClass()).stream()
                        .flatMap(own -> classes.pupils(own).stream())
                        .map(Pupil::name)
                        .toList());
    }

    /** Puts a class first among a browser's, and returns false if it has to be enrolled and cannot be. */
    boolean join(Request request, SchoolClass schoolClass) {
        Optional<String> item = !site.isPublic()
                ? Optional.of(schoolClass.code())
                : Cookie.CLASSES.items(request).stream()
                        .filter(token -> classOf(token).equals(Optional.of(schoolClass)))
                        .findFirst()
                        .or(() -> tablets.enrol(schoolClass));
        item.ifPresent(kept -> Cookie.CLASSES.add(request, kept));
        return item.isPresent();
    }

    void forget(Request request, String code) {
        Cookie.CLASSES.set(
                request,
                Cookie.CLASSES.items(request).stream()
                        .filter(item -> classOf(item)
                                .filter(found -> !found.code().equals(code))
                                .isPresent())
                        .collect(joining(".")));
    }

    private Optional<SchoolClass> classOf(String item) {
        return site.isPublic() ? tablets.classOf(item) : classes.withCode(item);
    }

    /** Returns the classes that a browser has joined, the latest first. */
    List<SchoolClass> joined(Request request) {
        return Cookie.CLASSES.items(request).stream()
                .flatMap(item -> classOf(item).stream())
                .toList();
    }

    /** Returns the token of each name outside any class that a browser still holds. */
    Map<Pupil, String> remembered(Request request) {
        Map<Pupil, String> tokens = new HashMap<>();
        Stream.concat(Cookie.NAMES.items(request).stream(), Cookie.PUPIL.of(request).stream())
                .forEach(token -> devices.holder(token)
                        .filter(pupil -> !pupil.isListed())
                        .ifPresent(pupil -> tokens.put(pupil, token)));
        return tokens;
    }

    /** Has the browser play with this token, and goes on to the games or to the code that it came with. */
    void enter(Request request, String token) {
        doorman.makeWayForChild(request);
        leave(request);
        Cookie.PUPIL.set(request, token);
        String room = request.field("room").strip();
        request.redirect(room.isEmpty() ? "/" : "/join?code=" + URLEncoder.encode(room, UTF_8));
    }

    /** Every page that asks who is playing does this first, so that no way back from it opens the last child's games. */
    public void signOut(Request request) {
        if (Cookie.PUPIL.of(request).flatMap(devices::holder).isEmpty()) {
            return;
        }
        request.signOut();
        // A child who was moved into a class has never joined it on this device. A school's tablet keeps to its own.
        Cookie.PUPIL
                .of(request)
                .flatMap(devices::holder)
                .filter(pupil ->
                        pupil.isListed() && !site.isPublic() && joined(request).isEmpty())
                .flatMap(pupil -> classes.find(pupil.schoolClass()))
                .ifPresent(own -> Cookie.CLASSES.add(request, own.code()));
        leave(request);
        Cookie.PUPIL.set(request, "");
    }

    /** A pupil of a class comes back by their pictures, and anyone else by the token that the browser keeps. */
    private void leave(Request request) {
        Cookie.PUPIL.of(request).ifPresent(token -> {
            Optional<Long> listed =
                    devices.holder(token).filter(Pupil::isListed).map(Pupil::id);
            if (listed.isPresent()) {
                listed.filter(sittings::isSitting).ifPresent(id -> Cookie.SITTERS.add(request, id.toString()));
                devices.release(token);
            } else if (token.matches("\\w+")) {
                Cookie.NAMES.add(request, token);
            }
        });
    }

    private boolean hasLostName(Request request) {
        return !request.hasSignedOut()
                && Cookie.PUPIL
                        .of(request)
                        .filter(token -> devices.holder(token).isEmpty())
                        .isPresent();
    }
}
