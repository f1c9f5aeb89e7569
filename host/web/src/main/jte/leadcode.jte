@import dev.parlor.web.teacher.RoomPages.LeadCodePage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param LeadCodePage page
<section class="card narrow stack centred">
  <h1>${page.title(reader)}</h1>
  <p>${Markup.of(reader, "web.lead.how", @`<b>${page.address()}</b>`)}</p>
  <p id="lead-code" class="big-code">${page.code()}</p>
  <a class="button" href="/teacher/rooms/${page.room()}">${reader.words("web.projector.back")}</a>
</section>
