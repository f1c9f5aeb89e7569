@import dev.parlor.wording.Language
@import dev.parlor.web.view.ProblemPage
@param Language reader
@param ProblemPage page
<section id="problem" class="card narrow">
  <h1>${page.title(reader)}</h1>
  @template.parts.refusal(page.message())
  <p class="row wide">
    @if(page.canReload())<a class="button primary" href="?">${reader.words("web.tryAgain")}</a>@endif
    <a class="button" href="${page.home()}">${page.home().equals("/") ? reader.words("web.backToGames") : reader.words("web.nav.teacher")}</a>
  </p>
</section>
