@import dev.parlor.wording.Language
@import dev.parlor.web.pupil.WorkPages.PractisePage
@import dev.parlor.web.view.Way
@param Language reader
@param PractisePage page
<form method="post" class="card narrow stack">
  <h1><bdi>${page.title(reader)}</bdi></h1>
  @for(Way way : page.ways())
    <button class="daily" formaction="/sets/${page.set().id()}/${way.path()}">@template.parts.picture(reader, way.game())<span>${way.name(reader)} <small>${way.game().labels(reader).summary(way.mode())}</small></span></button>
  @else
    <p>${reader.words("web.sets.noGame")}</p>
  @endfor
  <a class="button" href="/">${reader.words("web.allGames")}</a>
</form>
