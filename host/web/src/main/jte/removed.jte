@import dev.parlor.wording.Language
@import dev.parlor.web.view.RemovedPage
@param Language reader
@param RemovedPage page
<section id="removed" class="card narrow centred stack">
  <h1><bdi>${page.title(reader)}</bdi></h1>
  <p class="waiting">${reader.words("room.removed")}</p>
  <a class="button" href="/">${reader.words("web.allGames")}</a>
</section>
