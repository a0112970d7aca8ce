//! An invisible copy of the canvas in HTML, which is all that a screen reader can read.
//!
//! It costs time on every frame, so it starts with the page's first button, which only a screen reader finds.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use egui::accesskit::{Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use egui::{Context, Event};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast as _, JsValue};
use web_sys::{Element, HtmlCanvasElement, HtmlElement};

use super::document;
use super::storage::shared;

const WANTED: &str = "stonehall.screen-reader";

/// What an element says about a widget.
#[derive(Default, PartialEq)]
struct Description {
    text: String,
    attributes: [(&'static str, Option<String>); 7],
    place: String,
}

pub struct Mirror {
    canvas: HtmlCanvasElement,
    elements: HashMap<NodeId, (HtmlElement, Description)>,
    requests: Rc<RefCell<Vec<Event>>>,
    _listeners: Vec<EventListener>,
}

impl Mirror {
    pub fn new(context: &Context, canvas: HtmlCanvasElement) -> Self {
        if shared().is_some_and(|storage| matches!(storage.get_item(WANTED), Ok(Some(_)))) {
            context.enable_accesskit();
        }
        let listen = |id: &str, react: Box<dyn Fn(&web_sys::Event)>| {
            let (context, canvas) = (context.clone(), canvas.clone());
            Some(EventListener::new(&document().get_element_by_id(id)?.into(), "click", move |event| {
                react(event);
                canvas.focus().ok();
                context.request_repaint();
            }))
        };
        let requests = Rc::new(RefCell::new(Vec::new()));
        let (app, queue) = (context.clone(), Rc::clone(&requests));
        let switch_on = move |_: &web_sys::Event| {
            app.enable_accesskit();
            shared().map(|storage| storage.set_item(WANTED, "true"));
        };
        let press =
            move |event: &web_sys::Event| queue.borrow_mut().extend(pressing(event).into_iter().flatten());
        let listeners = [listen("listen", Box::new(switch_on)), listen("mirror", Box::new(press))];
        Self {
            canvas,
            elements: HashMap::new(),
            requests,
            _listeners: listeners.into_iter().flatten().collect(),
        }
    }

    /// What the screen reader has asked for since the last frame.
    pub fn take_requests(&self) -> Vec<Event> {
        self.requests.take()
    }

    pub fn reflect(&mut self, tree: &TreeUpdate, zoom: f32) -> Result<(), JsValue> {
        let holder = document().get_element_by_id("mirror").ok_or(JsValue::NULL)?;
        let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let mut wanted = Vec::new();
        let mut pending: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
        while let Some(id) = pending.pop() {
            let Some(node) = nodes.get(&id) else { continue };
            pending.extend(node.children().iter().rev());
            wanted.extend(describe(node, &nodes, zoom).map(|description| (id, description)));
        }
        let ids: HashSet<NodeId> = wanted.iter().map(|&(id, _)| id).collect();
        self.elements.extract_if(|id, _| !ids.contains(id)).for_each(|(_, (element, _))| element.remove());
        let mut next = holder.first_element_child();
        for (id, description) in wanted {
            let element = self.update(id, description)?;
            // An element that is moved loses the screen reader's place.
            if next.as_ref() == Some(&element) {
                next = element.next_element_sibling();
            } else {
                holder.insert_before(&element, next.as_deref())?;
            }
        }
        self.canvas.set_attribute("aria-activedescendant", &tree.focus.0.to_string())
    }

    fn update(&mut self, id: NodeId, description: Description) -> Result<Element, JsValue> {
        let (element, shown) = match self.elements.remove(&id) {
            Some(known) => known,
            None => (document().create_element("div")?.unchecked_into(), Description::default()),
        };
        if shown != description {
            element.set_id(&id.0.to_string());
            element.style().set_css_text(&description.place);
            if shown.text != description.text {
                element.set_text_content(Some(&description.text));
            }
            for (name, value) in &description.attributes {
                value.as_ref().map_or_else(
                    || element.remove_attribute(name),
                    |value| element.set_attribute(name, value),
                )?;
            }
        }
        self.elements.insert(id, (element.clone(), description));
        Ok(element.into())
    }
}

fn pressing(click: &web_sys::Event) -> Option<[Event; 3]> {
    let target_node = NodeId(click.target()?.dyn_into::<Element>().ok()?.id().parse().ok()?);
    let request = |action| ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    Some(
        [Action::ScrollIntoView, Action::Focus, Action::Click]
            .map(|action| Event::AccessKitActionRequest(request(action))),
    )
}

fn describe(node: &Node, nodes: &HashMap<NodeId, &Node>, zoom: f32) -> Option<Description> {
    let role = match node.role() {
        Role::Label => None,
        Role::Button | Role::Cell | Role::ComboBox | Role::MenuItem | Role::DisclosureTriangle => {
            Some("button")
        }
        Role::CheckBox => Some("checkbox"),
        Role::TextInput | Role::MultilineTextInput | Role::PasswordInput | Role::SpinButton => {
            Some("textbox")
        }
        Role::Link => Some("link"),
        Role::Slider => Some("slider"),
        Role::ProgressIndicator => Some("progressbar"),
        Role::Grid | Role::Image => Some("img"),
        _ => return None,
    };
    let label = node.label().or_else(|| nodes.get(node.labelled_by().first()?)?.value());
    let toggled = node.toggled().map(|toggled| (toggled == Toggled::True).to_string());
    let attributes = [
        ("role", role.map(str::to_owned)),
        ("aria-label", label.filter(|_| role.is_some()).map(str::to_owned)),
        ("aria-disabled", node.is_disabled().then(|| "true".to_owned())),
        ("aria-checked", toggled.clone().filter(|_| role == Some("checkbox"))),
        ("aria-pressed", toggled.filter(|_| role == Some("button"))),
        ("aria-valuenow", node.numeric_value().map(|value| value.to_string())),
        ("aria-live", node.live().filter(|&live| live != Live::Off).map(|_| "polite".to_owned())),
    ];
    let bounds = node.bounds()?;
    let [x, y, width, height] =
        [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|it| it as f32 * zoom);
    let place = format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px");
    Some(Description { text: node.value().or(label).unwrap_or_default().to_owned(), attributes, place })
}
