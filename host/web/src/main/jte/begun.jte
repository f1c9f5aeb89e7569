@import dev.parlor.web.pupil.StartPages.BegunPage
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@param Language reader
@param BegunPage page
<section class="card narrow centred stack">
  <h1>${page.title(reader)}</h1>
  <p>${reader.words("play.begun", page.seat().score())}</p>
  <form method="post" action="${page.action()}" class="row wide">
    @for(Map.Entry<String, List<String>> field : page.sent().fields().entrySet())@for(String value : field.getValue())<input type="hidden" name="${field.getKey()}" value="${value}">@endfor@endfor
    <a id="go-on" class="button primary large" href="/match/${page.seat().match()}">${reader.words("play.goOn")}</a>
    <input type="hidden" name="anew"><button id="anew" class="large">${reader.words("play.anew")}</button>
  </form>
</section>
