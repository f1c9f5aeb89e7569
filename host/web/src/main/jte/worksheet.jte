@import dev.parlor.wording.Language
@import dev.parlor.web.teacher.PaperPages.WorksheetPage
@param Language reader
@param WorksheetPage page
@template.parts.printing(reader, page.title(reader))
@if(page.left() > 0)<p class="warning">${reader.words("web.paper.cut", page.sheet().items().size(), page.left())}</p>@endif
@template.parts.worksheet(reader, page.sheet())
