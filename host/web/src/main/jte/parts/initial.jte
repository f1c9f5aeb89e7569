@param String style
@param String name
<span class="${style} initial" aria-hidden="true" data-letter="${dev.parlor.web.view.Face.initial(name)}"></span>
