@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.school.work.Homework
@import dev.parlor.web.pupil.HomePages.HomePage
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param HomePage page
!{int shown = Math.min(3, page.unfinished().size()); int folded = page.unfinished().size() - shown + Math.max(0, page.rooms().size() - 1);}
<section class="welcome">
  <a class="portrait" href="/wardrobe" aria-label="${reader.words("web.wardrobe.title")}">@template.parts.face(new Face(page.pupil().name(), page.profile().animal()))</a>
  <div>
    <h1>${Markup.of(reader, "web.home.hello", @`<bdi>${page.pupil().name()}</bdi>`)}</h1>
    <p class="row owned"><a href="/wardrobe">@template.parts.coins(reader, page.coins())</a><a href="/me"><span class="chip gold">@template.parts.icon("medal")<span class="unseen-text">${reader.words("web.home.me")}</span>${page.profile().badges().size()}</span></a></p>
  </div>
  <form method="post" action="/join" class="code-box">
    <input id="code" class="code" name="code" aria-label="${reader.words("web.join.code")}" placeholder="${reader.words("web.join.code")}" autocomplete="off" autocorrect="off" spellcheck="false" required>
    <button>${reader.words("web.join.go")}</button>
  </form>
</section>
@if(!page.isCalled())@template.parts.day(reader, page)@endif
@if(!page.jobs().isEmpty())
  <section id="work" aria-labelledby="work-title">
    <h2 id="work-title">${reader.words("web.work.title")}</h2>
    <div class="games">@for(Homework.Job job : page.jobs())<div class="card stack"><h3><bdi>${job.assignment().title()}</bdi></h3>@template.parts.job(reader, job)</div>@endfor</div>
  </section>
@endif
@if(!page.rooms().isEmpty() || shown > 0)
  <section class="resume" aria-label="${reader.words("web.home.unfinished")}">
    @if(!page.rooms().isEmpty())<a class="button primary" href="/room/${page.rooms().get(0).id()}">@template.parts.icon("users")${reader.words("web.home.room", page.rooms().get(0).name())}</a>@endif
    @for(HomePage.Begun match : page.unfinished().subList(0, shown))@template.parts.unfinished(reader, match)@endfor
  </section>
  @if(folded > 0)
    <details class="more">
      <summary>${reader.words("web.home.moreUnfinished", folded)}</summary>
      <div class="resume">
        @for(HomePage.InRoom room : page.rooms().stream().skip(1).toList())<a class="button" href="/room/${room.id()}">@template.parts.icon("users")${reader.words("web.home.room", room.name())}</a>@endfor
        @for(HomePage.Begun match : page.unfinished().subList(shown, page.unfinished().size()))@template.parts.unfinished(reader, match)@endfor
      </div>
    </details>
  @endif
@endif
@if(page.isCalled())@template.parts.day(reader, page)@endif
@if(!page.sets().isEmpty())
  <details id="lists" class="more">
    <summary>${reader.words("web.work.sets")}</summary>
    <div class="resume">@for(QuestionSet set : page.sets())<a class="button" href="/sets/${set.id()}">@template.parts.icon("pencil")<bdi>${set.title()}</bdi></a>@endfor</div>
  </details>
@endif
<div class="games">
  @for(HomePage.Card card : page.games())
    @template.parts.game(reader, card)
  @else
    <p>${reader.words("web.home.noGames")}</p>
  @endfor
</div>
