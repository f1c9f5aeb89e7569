@import dev.parlor.wording.Language
@param Language reader
@param int coins
<span class="chip gold coins"><img src="/assets/outfit/coin.svg" alt="${reader.words("web.wardrobe.coins")}">${reader.number(coins)}</span>
