@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.engine.load.ModeInfo
@import dev.parlor.web.pupil.HomePages.HomePage
@import dev.parlor.wording.Language
@import java.util.Locale
@param Language reader
@param HomePage.Card card
!{InstalledGame game = card.game(); ModeInfo featured = card.modes().get(0);}
<section class="card game stack" aria-labelledby="game-${game.id()}">
  <div class="titled">@template.parts.picture(reader, game)<div><h2 id="game-${game.id()}">${game.title(reader)}</h2><p class="quiet">${game.summary(reader)}</p></div></div>
  @for(Locale language : game.labels(reader).foreignLanguage().stream().toList())<p class="warning foreign">${reader.words("web.home.foreign", language.getDisplayLanguage(reader.spoken()))}</p>@endfor
  <form method="post" action="${card.path(featured)}" class="row wide">
    <input type="hidden" name="as-before"><input type="hidden" name="any-seed">
    @if(featured.needsOptions() || featured.seats() > 1)
      <a class="button primary large" href="${card.path(featured)}">@template.parts.icon("play")${reader.words("web.home.play")}</a>
    @else
      <button class="primary large">@template.parts.icon("play")${reader.words("web.home.play")}</button>
      <a class="button large square" href="${card.path(featured)}" aria-label="${reader.words("web.home.options", game.title(reader))}">@template.parts.icon("sliders-horizontal")</a>
    @endif
  </form>
  @for(ModeInfo shared : card.together().stream().toList())
    <form method="post" action="${card.path(shared)}" class="row wide"><input type="hidden" name="as-before"><input type="hidden" name="together"><button>@template.parts.icon("users")${reader.words("web.together")}</button></form>
  @endfor
  @if(card.daily() != HomePage.Daily.NONE)
    !{boolean done = card.daily() == HomePage.Daily.DONE;}
    <form method="post" action="/daily/${game.id()}">
      <button class="daily${done ? " done" : ""}">
        @template.parts.icon(done ? "check" : "calendar-check")
        <span>${reader.words("web.home.daily")} <small>${done ? reader.words("web.home.daily.done") : card.daily() == HomePage.Daily.BEGUN ? reader.words("web.home.daily.begun") : card.dailyOffer(reader)}</small></span>
        @if(card.streak() > 0)<span class="chip gold">@template.parts.icon("flame")<span class="unseen-text">${reader.words("web.home.streak")}</span>${card.streak()}</span>@endif
      </button>
    </form>
  @endif
  @if(!card.bests().isEmpty())
    <p class="row bests">@for(ModeInfo mode : card.modes())@if(card.bests().containsKey(mode.id()))<span class="chip gold">@template.parts.icon("trophy")${reader.words("web.home.best", card.name(mode, reader), card.bests().get(mode.id()))}</span>@endif@endfor</p>
  @endif
  @if(card.modes().size() > 1)
    <details>
      <summary>${reader.words("web.home.modes")}</summary>
      @for(ModeInfo mode : card.modes())<a class="mode" href="${card.path(mode)}"><b>${card.name(mode, reader)}</b> ${game.labels(reader).summary(mode)}</a>@endfor
    </details>
  @endif
</section>
