@import dev.parlor.wording.Language
@import dev.parlor.engine.load.InstalledGame
@param Language reader
@param InstalledGame game
@if(game.presentation().iconType().isEmpty())@template.parts.initial("picture", game.title(reader))@else<img class="picture" src="/games/${game.id()}/icon" alt="">@endif
