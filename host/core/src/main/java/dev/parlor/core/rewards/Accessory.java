package dev.parlor.core.rewards;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Something to dress an animal in. The store keeps these names. Together they cost a school year of full days. */
public enum Accessory {
    BOW(Slot.HAT, 10),
    CAP(Slot.HAT, 20),
    FLOWER(Slot.HAT, 60),
    SUNHAT(Slot.HAT, 90),
    SPROUT(Slot.HAT, 120),
    TOPHAT(Slot.HAT, 150),
    HELMET(Slot.HAT, 180),
    MUSHROOM(Slot.HAT, 200),
    CUPCAKE(Slot.HAT, 220),
    PINEAPPLE(Slot.HAT, 250),
    SCHOLAR(Slot.HAT, 300),
    CROWN(Slot.HAT, 400),
    GLASSES(Slot.EYES, 30),
    SUNGLASSES(Slot.EYES, 80),
    GOGGLES(Slot.EYES, 160),
    MASK(Slot.EYES, 260),
    BALLOON(Slot.TOY, 10),
    BALL(Slot.TOY, 40),
    ICECREAM(Slot.TOY, 60),
    BOOKS(Slot.TOY, 80),
    KITE(Slot.TOY, 100),
    PAINTS(Slot.TOY, 120),
    DRUM(Slot.TOY, 140),
    TEDDY(Slot.TOY, 160),
    SKATEBOARD(Slot.TOY, 180),
    GUITAR(Slot.TOY, 200),
    TELESCOPE(Slot.TOY, 220),
    WAND(Slot.TOY, 250),
    GEM(Slot.TOY, 300),
    ROCKET(Slot.TOY, 350),
    SNAIL(Slot.FRIEND, 30),
    LADYBIRD(Slot.FRIEND, 60),
    CHICK(Slot.FRIEND, 90),
    BEE(Slot.FRIEND, 110),
    FISH(Slot.FRIEND, 130),
    CRAB(Slot.FRIEND, 150),
    HEDGEHOG(Slot.FRIEND, 170),
    SQUIRREL(Slot.FRIEND, 190),
    PARROT(Slot.FRIEND, 210),
    SNOWMAN(Slot.FRIEND, 230),
    DOLPHIN(Slot.FRIEND, 250),
    FLAMINGO(Slot.FRIEND, 280),
    GHOST(Slot.FRIEND, 320),
    ALIEN(Slot.FRIEND, 360),
    PARK(Slot.PLACE, 50),
    SUNRISE(Slot.PLACE, 120),
    CAMP(Slot.PLACE, 170),
    DESERT(Slot.PLACE, 200),
    CITY(Slot.PLACE, 230),
    ISLAND(Slot.PLACE, 260),
    MOUNTAIN(Slot.PLACE, 290),
    RAINBOW(Slot.PLACE, 320),
    FIREWORKS(Slot.PLACE, 360),
    SPACE(Slot.PLACE, 400);

    /** An animal has one accessory in each. */
    public enum Slot {
        HAT,
        EYES,
        TOY,
        FRIEND,
        PLACE
    }

    private static final Map<String, Accessory> BY_ID = Maps.uniqueIndex(List.of(values()), Accessory::id);

    private final Slot slot;
    private final int price;

    Accessory(Slot slot, int price) {
        this.slot = slot;
        this.price = price;
    }

    public Slot slot() {
        return slot;
    }

    public int price() {
        return price;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Accessory> withId(String id) {
        return Optional.ofNullable(BY_ID.get(id));
    }
}
