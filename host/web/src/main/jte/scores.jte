@import dev.parlor.wording.Language
@import dev.parlor.core.scores.Leaders
@import dev.parlor.web.pupil.RecordPages.ScoresPage
@param Language reader
@param ScoresPage page
<h1>${page.title(reader)}</h1>
<div class="games">
  @for(ScoresPage.Table table : page.tables())
    <section class="card">
      <div class="titled small">@template.parts.picture(reader, table.game())<div><h2>${table.game().title(reader)} · ${table.heading()}</h2><p class="quiet">${table.detail()}</p></div></div>
      <table class="places">
        <thead class="unseen-text"><tr><th scope="col">${reader.words("web.scores.place")}</th><th scope="col">${reader.words("web.scores.player")}</th><th scope="col">${reader.words("web.scores.best")}</th></tr></thead>
        <tbody>
          @for(Leaders.Row row : table.leaders().shown())
            !{boolean own = row.player().equals(table.leaders().viewer());}
            <tr class="${own ? "own" : null}"><td><span class="place place${row.place()}">${row.place()}</span></td><td><div class="row">@template.parts.face(page.face(row.player()))<bdi>${row.player().name()}</bdi>@if(own)<small>${reader.words("web.scores.you")}</small>@endif</div></td><td>${reader.number(row.score())}</td></tr>
          @endfor
        </tbody>
      </table>
      @if(table.leaders().players() > Leaders.ROWS)<p class="quiet">${reader.words("web.scores.players", table.leaders().players())}</p>@endif
    </section>
  @else
    @template.parts.nothing(reader, reader.words("web.scores.none"))
  @endfor
</div>
@if(page.number() > 1 || page.more())
  <p class="row">
    @if(page.number() > 1)<a class="button" rel="prev" href="/scores?page=${page.number() - 1}">${reader.words("web.scores.newer")}</a>@endif
    @if(page.more())<a class="button" rel="next" href="/scores?page=${page.number() + 1}">${reader.words("web.scores.older")}</a>@endif
  </p>
@endif
