package dev.parlor.core.rewards;

import com.google.common.collect.Streams;
import dev.parlor.api.InputException;
import dev.parlor.core.HostClock;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.Transactions;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Coins, and what they get. They are worked out from each day's effort, so no answer has to write them. */
public record Wardrobe(RewardStore store, Transactions transactions, HostClock clock) {
    /** So many answers a day earn a coin each, so that neither guessing nor a long evening pays. */
    public static final int MOST_A_DAY = 40;

    /** What finishing Today adds. */
    public static final int BONUS = 10;

    /** What a player has to spend, what they have earned today, and what they own. */
    public record Purse(int coins, int today, Set<Accessory> owned) {
        public boolean reaches(Accessory accessory) {
            return owned.contains(accessory) || accessory.price() <= coins;
        }

        /** Returns the dearest new thing that they can afford, or else the cheapest to save for. */
        public Optional<Accessory> next() {
            List<Accessory> lacked = Stream.of(Accessory.values())
                    .filter(each -> !owned.contains(each))
                    .sorted(Comparator.comparingInt(Accessory::price))
                    .toList();
            return Streams.findLast(lacked.stream().filter(this::reaches))
                    .or(() -> lacked.stream().findFirst());
        }
    }

    @Inject
    public Wardrobe {}

    public Purse purse(Pupil player) {
        return store.purse(player, clock.now().toLocalDate());
    }

    /** Puts something on in place of what is in its slot, and pays for it if it is new, or throws an {@link InputException}. */
    public void wear(Pupil player, Accessory accessory) {
        transactions.write(() -> {
            if (!purse(player).reaches(accessory)) {
                throw new BadInput("rewards.tooFewCoins", accessory.price());
            }
            store.buy(player, accessory);
            dress(player, worn -> worn.slot() != accessory.slot(), Stream.of(accessory));
        });
    }

    public void takeOff(Pupil player, Accessory accessory) {
        transactions.write(() -> dress(player, worn -> worn != accessory, Stream.empty()));
    }

    private void dress(Pupil player, Predicate<Accessory> kept, Stream<Accessory> added) {
        Animal animal = store.choices(player).animal().orElse(new Animal(Avatar.FOX, List.of()));
        store.dress(
                player,
                new Animal(
                        animal.kind(),
                        Stream.concat(animal.outfit().stream().filter(kept), added)
                                .sorted()
                                .toList()));
    }
}
