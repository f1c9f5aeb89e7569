// The animal in a match. It hops at a right answer, turns a somersault at every fifth, and leans in after a miss.
import { mayMove } from "/assets/effects.js";
import { byId } from "/assets/page.js";

const MOVES = {
  right: { transform: ["none", "scale(1.15, 0.85)", "translateY(-35%) scale(0.95, 1.1)", "none"] },
  fifth: { transform: ["rotate(0)", "translateY(-40%) rotate(180deg) scale(1.3)", "rotate(360deg)"], transformOrigin: ["50% 50%", "50% 50%"] },
  wrong: { transform: ["none", "rotate(14deg)", "rotate(14deg)", "none"] },
};

let rights = 0;

export function react(verdict) {
  const move = verdict === "right" && ++rights % 5 === 0 ? "fifth" : verdict;
  if (mayMove()) byId("buddy")?.animate(MOVES[move], { duration: move === "right" ? 420 : 800, easing: "ease-in-out" });
}
