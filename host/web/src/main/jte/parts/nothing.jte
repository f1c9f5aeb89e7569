@import dev.parlor.wording.Language
@param Language reader
@param String why
<section class="card centred"><p>${why}</p><a class="button primary" href="/">${reader.words("web.allGames")}</a></section>
