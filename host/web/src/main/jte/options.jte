@import dev.parlor.wording.Language
@import dev.parlor.web.view.OptionsPage
@param Language reader
@param OptionsPage page
!{String path = "/play/" + page.game().id() + "/" + page.mode().id();}
<section class="card narrow">
  @template.parts.heading(reader, page)
  @if(page.mode().seats() > 1 && !page.mode().isParty())<p>${reader.words("web.options.seats", page.mode().seats())}</p>@endif
  <form id="options" method="post" action="${path}" class="stack" data-in-place>
    <input type="hidden" name="any-seed">
    @template.parts.fields(reader, page)
    @if(!page.isUsual(reader))<a id="usual" href="${path}?usual">${reader.words("web.options.usual")}</a>@endif
    <div id="start" class="sticky"><button class="primary large" name="${page.mode().isParty() ? "together" : null}">@template.parts.icon("play")${page.mode().isParty() ? reader.words("web.together") : reader.words("options.start")}</button></div>
    @if(page.mode().seats() == 1 && !page.mode().isParty() && !page.mode().adaptive())<button id="together" name="together">@template.parts.icon("users")${reader.words("web.together")}</button>@endif
    @if(page.mode().seats() == 1 && page.mode().isParty())<button id="alone">${reader.words("web.alone")}</button>@endif
  </form>
</section>
