@import dev.parlor.wording.Language
@import dev.parlor.web.teacher.ComputerPages.MomentPage
@param Language reader
@param MomentPage page
<section id="${page.comesBack() ? "moment" : null}" class="card narrow centred stack">
  <h1>${page.title(reader)}</h1>
  @if(page.comesBack())<a class="button" href="/teacher">${reader.words("web.nav.teacher")}</a>@else<p>${reader.words("web.quit.again")}</p>@endif
</section>
