package dev.parlor.core.rewards;

import java.util.List;

/** A player's avatar, and what it wears. */
public record Animal(Avatar kind, List<Accessory> outfit) {}
