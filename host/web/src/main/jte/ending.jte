@import dev.parlor.api.data.Block
@import dev.parlor.core.rewards.Accessory
@import dev.parlor.core.rooms.Member
@import dev.parlor.core.view.DailyResult
@import dev.parlor.core.view.Ending
@import dev.parlor.core.view.Line
@import dev.parlor.core.view.Scene
@import dev.parlor.school.work.Homework
@import dev.parlor.web.view.Company
@import dev.parlor.web.view.EndingPage
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.Medal
@import dev.parlor.web.view.Podium
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Optional
@param Language reader
@param EndingPage page
@param Optional<Face> own = Optional.empty()
!{Scene scene = page.view().scene(); boolean failed = page.ending().state().isFailure(); EndingPage.Day day = page.day().filter(any -> !failed).orElse(null); boolean inToday = page.inToday();}
!{List<Block> panel = page.panel(reader); List<Block> below = panel.stream().filter(block -> !inToday || block instanceof Block.Image).toList(); List<Line> lastWords = inToday ? List.of() : page.lastWords(reader);}
<div id="end" class="ending" tabindex="-1" data-celebrates="${page.celebrates()}">
  <section class="card centred result">
    @if(page.celebrates())<div class="confetti" aria-hidden="true">@for(int i = 0; i < 18; i++)<i class="hue${i % 6}"></i>@endfor</div>@endif
    <p class="quiet">${page.title(reader)} · ${page.modeName(reader)}</p>
    @if(day != null && own.isPresent())<div id="cheer">@template.parts.face(own.get())</div>@endif
    <h1>${page.headline(reader)}</h1>
    @for(Podium podium : page.podium().stream().toList())@if(!podium.headline(reader).equals(page.headline(reader)))<p id="winner" class="waiting">${podium.headline(reader)}</p>@endif@template.parts.podium(reader, podium)@for(Member member : podium.standings().ranked())@if(member.pupil().id() == page.company().get().pupil().id())<p><span id="own-place" class="chip">${reader.words("web.place", podium.standings().place(member))}</span></p>@endif@endfor@endfor
    @if(!failed)<p class="final">@template.parts.icon(page.isNewBest() ? "trophy" : "star")<span class="unseen-text">${reader.words("web.room.score")}</span><b>${reader.number(scene.score())}</b></p>@endif
    @for(String note : page.notes(reader))<p>${note}</p>@endfor
    @if(page.room().isPresent() && page.podium().isEmpty())<span id="place" class="chip" data-own></span>@endif
    @if(day != null && page.view().match().rules().daily().isPresent())<p id="daily-place">${page.placeInWords(reader)} <a href="/scores">${reader.words("scores.title")}</a></p>@endif
    @for(DailyResult result : page.ending().daily().stream().toList())<p><span class="chip gold">@template.parts.icon("flame")${reader.words("daily.streak", result.streak())}</span></p>@endfor
    <%-- A child who goes straight on to the next lesson would never scroll to the game's last words. --%>
    @if(inToday)
      <div id="summary" class="panel" dir="auto">@template.parts.lines(page.lastWords(reader))@template.parts.panel(reader, panel.stream().filter(block -> !(block instanceof Block.Image)).toList(), page.path())</div>
      @if(!day.steps().isDone())@template.parts.today(reader, day.steps())@endif
    @endif
    @if(day != null && day.purse().today() > 0)
      <a id="saving" class="button" href="/wardrobe">@template.parts.coins(reader, day.purse().coins())<span>${reader.words("web.wardrobe.today", day.purse().today())}@for(Accessory next : day.purse().next().stream().toList())<small>${day.purse().reaches(next) ? reader.words("web.wardrobe.enough") : reader.words("web.wardrobe.toGo", next.price() - day.purse().coins())}</small>@endfor</span>@for(Accessory next : day.purse().next().stream().toList())<img src="/assets/outfit/${next.id()}.svg" alt="${reader.words("web.accessory." + next.id())}">@endfor</a>
    @endif
    @if(!page.medals(reader).isEmpty())
      <a class="earned" href="/me"><h2>${reader.words("web.badge.new", page.medals(reader).size())}</h2><ul class="medals">@for(Medal medal : page.medals(reader))<li>@template.parts.medal(medal)</li>@endfor</ul></a>
    @endif
    @for(Homework.Job job : page.job().stream().toList())<div id="job" class="stack"><h2><bdi>${job.assignment().title()}</bdi></h2>@template.parts.job(reader, job)</div>@endfor
    @for(Company company : page.company().stream().toList())@template.parts.onward(reader, company)@endfor
    <form method="post" class="stack">
      <input type="hidden" name="any-seed">
      @if(page.canPlayAgain())
        <button class="${inToday ? null : "primary large"}" formaction="${page.again()}">@template.parts.icon("rotate-ccw")${reader.words("web.playAgain")}</button>
      @elseif(page.ending().state() == Ending.State.STOPPED && page.roomGoesOn())
        <a class="button primary large" href="/room/${page.room().get()}">${reader.words("web.projector.back")}</a>
      @elseif(failed && page.roomGoesOn())
        <button class="primary large" formaction="/room/${page.room().get()}/again">${reader.words("web.startAgain")}</button>
      @endif
      <div class="row wide">
        <a class="button" href="/">@template.parts.icon("house")${reader.words("web.allGames")}</a>
        @if(page.room().isEmpty())<a class="button" href="/progress">@template.parts.icon("chart-no-axes-column")${reader.words("progress.title")}</a>@endif
      </div>
    </form>
    @for(String message : page.share(reader).stream().toList())
      <details id="share">
        <summary class="button">@template.parts.icon("share-2")${reader.words("web.share")}</summary>
        <div class="stack">
          <textarea id="message" rows="5" readonly aria-label="${reader.words("web.share.message")}">${message}</textarea>
          <button type="button" data-copy="message" data-done="${reader.words("web.share.copied")}">@template.parts.icon("copy")${reader.words("web.share.copy")}</button>
          @for(String code : page.ending().code().filter(any -> page.view().match().rules().daily().isEmpty()).stream().toList())<p class="quiet">${Markup.of(reader, "web.share.code", @`<b id="share-code">${code}</b>`)}</p>@endfor
        </div>
      </details>
    @endfor
  </section>
  @for(Podium podium : page.podium().stream().toList())
    <section id="table" class="card">
      <h2>${reader.words("web.projector.standings")}</h2>
      @template.parts.standings(reader, podium.standings(), page.company().get().pupil().id())
      @template.parts.wins(reader, page.company().get().gathering())
    </section>
  @endfor
  @if(!lastWords.isEmpty() || !below.isEmpty() || !page.earlier(reader).isEmpty())
    <section class="card panel" dir="auto">
      @template.parts.lines(lastWords)
      @template.parts.panel(reader, below, page.path())
      @if(!scene.task().found().isEmpty() && scene.panel().first(Block.Table.class).isEmpty())<h2>${reader.words("web.match.yourWords")}</h2><ul class="found">@for(String word : scene.task().found())<li>${word}</li>@endfor</ul>@endif
      @if(!page.earlier(reader).isEmpty())<details><summary>${reader.words("web.earlier")}</summary>@template.parts.lines(page.earlier(reader))</details>@endif
    </section>
  @endif
</div>
